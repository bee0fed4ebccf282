package i18n

import "gomoku/core"

// Alarm says what the side to move must see to in pos, and what to do about it. side calls a colour as the board shows it.
func (w Words) Alarm(alarm *core.Alarm, pos *core.Position, side func(core.Color) string) (title, advice string) {
	if alarm.Win != nil {
		return w.quickWin(alarm.Win, side(pos.ToMove)), w.T("Winning comes first: there is no need to block.")
	}
	kind, opponent, line := alarm.Threats[0].Kind, side(pos.ToMove.Other()), pos.Rules.Line
	switch five := line == 5; {
	case kind == core.Four && five:
		return w.T("{side} has a four", opponent), w.blocks(pos.Blocks())
	case kind == core.Four:
		return w.T("{side} is one move from winning", opponent), w.blocks(pos.Blocks())
	case kind == core.OpenThree && five:
		return w.T("{side} has an open three", opponent), w.T("Block it, or answer with a four.")
	case kind == core.OpenThree:
		return w.T("{side} has an open line of {count}", opponent, w.Count(line-2)), w.T("Block it before it is too late.")
	default:
		return w.T("{side} has {count} in a row", opponent, w.Count(line-2)), w.T("It can still become {count}.", w.Count(line))
	}
}

func (w Words) quickWin(win *core.QuickWin, side string) string {
	if win.AtOnce {
		return w.T("{side} can win at once", side)
	}
	return w.T("{side} can win in two moves", side)
}

// blocks says what can be done about fours, given the points that stop them.
func (w Words) blocks(allowed, forbidden []core.Point) string {
	switch {
	case len(allowed) > 0:
		return w.T("Block it now.")
	case len(forbidden) > 0:
		return w.T("You cannot block it: {point} is forbidden.", Point(forbidden[0]))
	default:
		return w.T("One stone cannot stop it.")
	}
}
