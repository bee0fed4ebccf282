package gamelist

import (
	"path/filepath"
	"slices"
	"strconv"

	"gomoku/ai"
	"gomoku/core"
	"gomoku/core/game"
	"gomoku/gui/internal/document"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/narrator"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
	"gomoku/replay/library"
)

// catalogue is a list of games, worded and ready to search. It is made off the UI thread.
type catalogue struct {
	narrator.Naming
	viewer   library.Viewer
	entries  []library.Entry
	finder   *library.Finder
	variants []core.Variant  // those that occur
	file     document.Origin // zero for the library
}

// viewerOfFile played none of its games.
var viewerOfFile = library.Viewer{ID: game.Guest}

func fileCatalogue(words narrator.Naming, file document.Origin) *catalogue {
	c := newCatalogue(words, viewerOfFile, library.EntriesOf(file.Games))
	c.file = file
	return c
}

func newCatalogue(words narrator.Naming, v library.Viewer, entries []library.Entry) *catalogue {
	c := &catalogue{Naming: words, viewer: v, entries: entries}
	rules := map[core.Rules]string{} // wording them for each game would take most of the time
	var levels [ai.MaxLevel + 1]string
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		levels[level] = c.LevelName(level)
	}
	c.finder = library.NewFinder(entries, v.ID, func(e *library.Entry) string {
		if e.Err != nil {
			return filepath.Base(e.Path)
		}
		if rules[e.Rules] == "" {
			rules[e.Rules] = c.Setup(game.Setup{Rules: e.Rules})
			c.variants = append(c.variants, e.Rules.Variant)
		}
		return i18n.Join(c.name(e, core.Black), c.name(e, core.White), e.Title, e.Event, c.Date(e.Date, e.Started), rules[e.Rules], levels[min(max(e.Opponent(), 0), int(ai.MaxLevel))])
	})
	slices.Sort(c.variants)
	c.variants = slices.Compact(c.variants)
	return c
}

func (c *catalogue) isLibrary() bool { return c.file.Games == nil }

func (c *catalogue) name(e *library.Entry, color core.Color) string {
	return c.PlayerOf(e, color, c.viewer)
}

func (c *catalogue) adapting() string { return c.Computer(settings.Computer{Level: settings.Adapting}) }

func (c *catalogue) row(e *library.Entry, ratingFact string) panel.Game {
	row := panel.Game{Date: c.Date(e.Date, e.Started)}
	if e.Err != nil {
		row.Title, row.Facts = filepath.Base(e.Path), i18n.OneLine(c.FileProblem(e.Err))
		row.Result, row.Tone = c.T("Does not open"), view.Warning
		return row
	}
	brief := e.Rules
	brief.FoulsLose = false // the row has no room for it
	facts := []string{c.Setup(game.Setup{Rules: brief}), c.Moves(e.Moves)}
	if !c.isLibrary() {
		facts = slices.Insert(facts, 0, "#"+strconv.Itoa(e.Index+1))
	}
	if ratingFact != "" {
		facts = append(facts, ratingFact)
	}
	if e.Handicap {
		facts = append(facts, c.T("head start"))
	}
	if e.Help.ChosenStart {
		facts = append(facts, c.T("from a position"))
	}
	if e.Help.OpponentChanged {
		facts = append(facts, c.T("opponent changed"))
	}
	if e.Help.Hints > 0 {
		facts = append(facts, c.T("hints: {n}", strconv.Itoa(e.Help.Hints)))
	}
	if e.Help.TakeBacks > 0 {
		facts = append(facts, c.T("take-backs: {n}", strconv.Itoa(e.Help.TakeBacks)))
	}
	if !e.Study && e.Title != "" && e.Title != e.Event {
		facts = append(facts, i18n.OneLine(e.Title))
	}
	if e.Event != "" && (!e.Study || e.Event != e.Title) {
		facts = append(facts, i18n.OneLine(e.Event))
	}
	row.Board, row.Black, row.White, row.Facts = e.Board(), c.name(e, core.Black), c.name(e, core.White), i18n.Join(facts...)
	row.Look = c.Look(e.Rules)
	switch row.Result = c.Outcome(e.Outcome, c.Sides(e.Rules)); e.Outcome {
	case game.NoOutcome:
	case game.WinFor(c.viewer.Color(e)):
		row.Result, row.Tone = c.T("You won"), view.Good
	case game.WinFor(c.viewer.Color(e).Other()):
		row.Result, row.Tone = c.T("You lost"), view.Alarm
	default:
	}
	if e.Study {
		row.Title, row.Result, row.Tone = c.studyTitle(e), c.T("Study"), view.Info
	} else if e.Helped() {
		row.Result += "*" // as in the last line of the record
	}
	return row
}

func (c *catalogue) studyTitle(e *library.Entry) string {
	switch {
	case e.Title != "":
		return i18n.OneLine(e.Title)
	case e.Black == "" && e.White == "":
		return c.T("Study")
	default:
		return c.T("Study of {black} – {white}", c.name(e, core.Black), c.name(e, core.White))
	}
}

// standings words the record against each level, under a row of headings and over the total.
func (c *catalogue) standings() []panel.TableRow {
	rows := []panel.TableRow{{Name: c.T("Against"), Figures: [3]string{c.T("Won"), c.T("Lost"), c.T("Draw")}, Quiet: true}}
	add := func(name string, s library.Standing) {
		figures := [3]string{strconv.Itoa(s.Won), strconv.Itoa(s.Lost), strconv.Itoa(s.Drawn)}
		if s == (library.Standing{}) {
			figures = [3]string{"–", "–", "–"}
		}
		rows = append(rows, panel.TableRow{Name: name, Figures: figures, Quiet: s == library.Standing{}})
	}
	standings := library.StandingsOf(c.entries, c.viewer.ID)
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		add(strconv.Itoa(int(level))+" "+c.LevelName(level), standings.All[int(level)])
	}
	add(c.adapting(), standings.All[library.Adapting])
	add(c.T("All levels"), sumOf(standings.All))
	add(c.T("* With help"), sumOf(standings.Helped))
	return rows
}

func sumOf(standings map[int]library.Standing) (total library.Standing) {
	for _, s := range standings {
		total = library.Standing{Won: total.Won + s.Won, Lost: total.Lost + s.Lost, Drawn: total.Drawn + s.Drawn}
	}
	return total
}
