package gamesetup

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gomoku/gui/internal/app"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/form/invite"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// gameForm is the new-game dialog.
type gameForm struct {
	dialog.Fields
	narrator.Naming
	next   settings.Game
	family *profile.Family
	refit  func() // follows a change of size
}

func newGameForm(u *dialog.Stack) *gameForm {
	return &gameForm{Naming: narrator.NamingOf(*u.Words, &u.App.Prefs.Settings), next: u.App.Prefs.Game, family: u.App.Profiles, refit: func() {}}
}

func showNewGame(u *dialog.Stack) {
	f := newGameForm(u)
	details, headStart := newFold(f.T("Details"), f.details()), newFold(f.T("Head start"), f.headStart())
	presets, tiles := container.NewVBox(), f.presets()
	unfold := exclusive(func(anyOpen bool) {
		const roomForAll = 700
		arrangePresets(presets, tiles, anyOpen && u.Frame.Canvas().Size().Height < panel.Zoomed(roomForAll))
		f.refit()
	}, details, headStart)
	content := container.NewVBox(
		presets,
		panel.Padded(f.opponent(u.App.Prefs.Opponents()), panel.Gap, 0, 0, 0),
		f.while(f.nameFields(), func() bool { return f.next.BetweenPeople() }),
		container.NewBorder(nil, nil, container.NewHBox(details.button, headStart.button), nil, f.summary()),
		details.content, headStart.content)
	f.Refill()
	switch {
	case f.next.Setup().Handicap.Any():
		unfold(headStart)
	case !slices.ContainsFunc(tiles, (*panel.Tile).Chosen):
		unfold(details)
	default:
		unfold(nil)
	}
	shown := u.Show(dialog.Form{
		Title: u.T("New game"), Content: content, Width: 720, Accept: u.T("Start"),
		Check: func() string {
			problem := f.conflict()
			if problem != "" {
				unfold(headStart)
			}
			return problem
		},
		Others: []view.Answer{{Label: u.T("Invite a friend…"), Run: func() { invite.Show(u, f.next) }}},
		OnAccept: func() {
			u.App.Games.New(func(g *settings.Game) { *g = f.next })
		},
	})
	f.refit = shown.Refit
	f.OnFill(shown.ClearProblem)
}

// summary names the game, or else what the last choice has cost.
func (f *gameForm) summary() *panel.Caption {
	summary, before := panel.NewCaption(0, fyne.TextAlignTrailing), f.next
	f.OnFill(func() {
		if change := cmp.Or(app.LeftOut(f.Words, before, f.next), app.BenchedLine(f.Words, f.next), f.conflict()); change != "" {
			summary.Warn(change)
		} else {
			summary.Set(f.SetupLine(f.next.Setup()))
		}
		before = f.next
	})
	return summary
}

// while shows a part of the form only as long as it is wanted.
func (f *gameForm) while(part *fyne.Container, wanted func() bool) *fyne.Container {
	f.OnFill(func() {
		if part.Hidden == wanted() {
			part.Hidden = !part.Hidden
			f.refit()
		}
	})
	return part
}
