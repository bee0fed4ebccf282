package gui

import (
	"slices"

	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/panel"
	"gomoku/gui/internal/settings"
)

// leftOut says what a change of the next game has switched off, or returns "".
func leftOut(words i18n.Words, before, after settings.Game) string {
	var off []string
	if before.Size != after.Size || before.Line != after.Line {
		if before.Rule != after.Rule {
			off = append(off, words.Variant(before.Rules().Variant))
		}
		if before.OpeningRule() != opening.None && after.OpeningRule() == opening.None {
			off = append(off, words.Opening(before.OpeningRule()))
		}
	}
	if len(off) == 0 {
		return ""
	}
	return words.T("Not possible on this board, so switched off: {rules}.", i18n.Join(off...))
}

// benchedLine says so if the next game's added engine cannot play its rule.
func benchedLine(words i18n.Words, g settings.Game) string {
	wanted := []settings.Computer{settings.Added(g.Engine)}
	if g.Watching {
		wanted = g.Watched[:]
	} else if g.TwoPlayers {
		return ""
	}
	if i := slices.IndexFunc(wanted, func(c settings.Computer) bool { return !c.CanPlay(g.Rules()) }); i >= 0 {
		return words.T("{name} cannot play this rule, so the built-in engine does.", shorten(wanted[i].Engine))
	}
	return ""
}

// newGameOn starts a game on another board.
func (w *window) newGameOn(size, line int) {
	before := w.settings.Game
	w.newGameWith(func(g *settings.Game) { g.SetBoard(size, line) })
	w.leftOut = leftOut(w.Words, before, w.settings.Game)
}

// greetStarted follows the arrival of a new game.
func (w *window) greetStarted(previous *session.Snapshot) {
	var kept string
	if len(previous.Line) > 0 && !previous.State.Result.Over() && !previous.Held && !previous.OnlyOpened && w.timeline.snapshot.EarlierStored {
		kept = w.T("The last one is kept under Game, Library.")
	}
	if changes := lines(w.leftOut, benchedLine(w.Words, w.settings.Game)); changes != "" {
		w.notice.Message = say(panel.Warning, w.T("New game"), lines(changes, kept))
	} else if kept != "" {
		w.tell(panel.Info, w.T("New game"), kept)
	}
	w.leftOut = ""
}
