package i18n

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// Variant names a winning rule.
func (w Words) Variant(variant core.Variant) string {
	return [...]string{
		core.Freestyle: w.T("Freestyle"), core.Unjudged: w.T("Unknown rule"), core.Standard: w.T("Standard"),
		core.Renju: w.T("Renju"), core.Omok: w.T("Omok"), core.Caro: w.T("Caro"), core.CaroOverline: w.T("Caro with overlines"),
	}[variant]
}

// Opening names an opening rule.
func (w Words) Opening(rule opening.Rule) string {
	return [...]string{
		opening.None: w.T("None"), opening.Pro: "Pro", opening.LongPro: "Long Pro",
		opening.Swap: w.T("Swap"), opening.Swap2: "Swap2", opening.SwapFirst: w.T("Swap after move 1"),
		opening.RIF: "RIF", opening.Yamaguchi: w.T("Yamaguchi"), opening.Soosorv8: w.T("Soosõrv-8"), opening.Taraguchi10: w.T("Taraguchi-10"),
	}[rule]
}

// Setup names what is being played.
func (w Words) Setup(setup game.Setup) string {
	rules := setup.Rules
	facts := []string{w.Variant(rules.Variant), Size(rules.Size)}
	if rules == core.TicTacToe() {
		facts[0] = w.T("Tic-tac-toe")
	}
	if setup.Opening != opening.None {
		facts = append(facts, w.Opening(setup.Opening))
	}
	if rules.FoulsLose {
		facts = append(facts, w.T("a forbidden move loses"))
	}
	return Join(facts...)
}

// HowToWin states the rule in a line. Black is named as the caller wishes.
func (w Words) HowToWin(rules core.Rules, black string) string {
	switch {
	case rules.Size == rules.Line && rules.Variant == core.Freestyle:
		return w.T("A full line of {count} wins", w.Count(rules.Line))
	case rules.Variant == core.Freestyle:
		return w.T("A line of {count} or more wins", w.Count(rules.Line))
	}
	return [...]string{
		core.Unjudged:     w.T("No line is judged"),
		core.Standard:     w.T("Exactly five wins; six or more does not"),
		core.Renju:        w.T("Five wins; some moves are forbidden to {side}", black),
		core.Omok:         w.T("Exactly five wins; no double threes"),
		core.Caro:         w.T("Exactly five wins, unless shut in on both sides"),
		core.CaroOverline: w.T("Six wins, or five not shut in on both sides"),
	}[rules.Variant]
}

// Foul names a kind of foul.
func (w Words) Foul(kind core.FoulKind) string {
	return [...]string{
		core.Overline: w.T("six or more in a row"), core.DoubleFour: w.T("a double four"), core.DoubleThree: w.T("a double three"),
	}[kind]
}

// VoidRun says why a long line does not win.
func (w Words) VoidRun(run core.Run, rules core.Rules) (title, why string) {
	if run.Length > rules.Line {
		return w.T("A line of {count} does not win", w.Count(run.Length)), w.T("This rule needs exactly five.")
	}
	return w.T("That five does not win"), w.T("The opponent's stones shut it in on both sides.")
}

// Named gives a Renju opening's number and name.
func (w Words) Named(named opening.Named) string {
	name := w.openingName(named)
	if number, direct := strings.CutPrefix(named.String(), "D"); direct {
		return w.T("{name} (direct opening {n})", name, number)
	}
	return w.T("{name} (indirect opening {n})", name, named.String()[1:])
}

func (w Words) openingName(named opening.Named) string {
	return [...]string{
		w.T("Kansei"), w.T("Keigetsu"), w.T("Sosei"), w.T("Kagetsu"), w.T("Zangetsu"), w.T("Ugetsu"), w.T("Kinsei"),
		w.T("Shogetsu"), w.T("Kyugetsu"), w.T("Shingetsu"), w.T("Zuisei"), w.T("Sangetsu"), w.T("Yusei"),
		w.T("Chosei"), w.T("Kyogetsu"), w.T("Kosei"), w.T("Suigetsu"), w.T("Ryusei"), w.T("Ungetsu"), w.T("Hogetsu"),
		w.T("Rangetsu"), w.T("Gingetsu"), w.T("Myojo"), w.T("Shagetsu"), w.T("Meigetsu"), w.T("Suisei"),
	}[named]
}

// Duration writes a time control's time.
func (w Words) Duration(d time.Duration) string {
	if d >= time.Minute && d%time.Minute == 0 {
		return w.T("{n} min", strconv.Itoa(int(d/time.Minute)))
	}
	return w.T("{n} s", strconv.FormatFloat(d.Seconds(), 'f', -1, 64))
}

// Clock writes a time control.
func (w Words) Clock(clock game.Clock) string {
	switch {
	case clock.PerMove > 0:
		return w.T("{time} a move", w.Duration(clock.PerMove))
	case clock.Increment > 0:
		return w.Duration(clock.Main) + " + " + w.Duration(clock.Increment)
	default:
		return w.Duration(clock.Main)
	}
}

// Dial writes the time on a clock. It rounds up, so that it shows zero only when the flag has fallen.
func Dial(left time.Duration, tenths bool) string {
	const tenth = time.Second / 10
	if tenths {
		n := (left + tenth - 1) / tenth
		return fmt.Sprintf("%d:%02d.%d", n/600, n/10%60, n%10)
	}
	seconds := int((left + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
