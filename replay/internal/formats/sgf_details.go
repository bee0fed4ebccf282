package formats

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/movetext"
)

// sgfDetail is a property of the whole game that has a place in a record. The file's own
// spelling is carried where it differs from ours, and written back for as long as it says the same.
type sgfDetail struct {
	name    string
	read    func(g *Game, value string)
	written func(record *game.Record) string
	says    func(value string, record *game.Record) bool
}

// textDetail is a detail whose value is tidied, and no more.
func textDetail(name string, tidy func(string) string, field func(*Game) *string, written func(*game.Record) string) sgfDetail {
	return sgfDetail{
		name, func(g *Game, value string) { *field(g) = tidy(value) },
		func(record *game.Record) string { return oneLine(written(record)) },
		func(value string, record *game.Record) bool { return tidy(value) == oneLine(written(record)) },
	}
}

var sgfDetails = []sgfDetail{
	{"RU", (*Game).setRule, sgfRule, saysRule},
	textDetail("PB", oneLine, func(g *Game) *string { return &g.Black }, func(r *game.Record) string { black, _ := Names(r); return black }),
	textDetail("PW", oneLine, func(g *Game) *string { return &g.White }, func(r *game.Record) string { _, white := Names(r); return white }),
	{"RE", (*Game).readResult, sgfResult, saysResult},
	textDetail("GN", known, func(g *Game) *string { return &g.Info.Title }, func(r *game.Record) string { return r.Info.Title }),
	textDetail("EV", known, func(g *Game) *string { return &g.Info.Event }, func(r *game.Record) string { return r.Info.Event }),
	textDetail("RO", known, func(g *Game) *string { return &g.Info.Round }, func(r *game.Record) string { return r.Info.Round }),
	textDetail("PC", known, func(g *Game) *string { return &g.Info.Site }, func(r *game.Record) string { return r.Info.Site }),
	textDetail("DT", dateOf, func(g *Game) *string { return &g.Info.Date }, sgfDate),
}

func isSGFDetail(name string) bool {
	return slices.ContainsFunc(sgfDetails, func(d sgfDetail) bool { return d.name == name })
}

// values returns what is written for the detail.
func (d sgfDetail) values(record *game.Record, root game.Note) []string {
	if carried := valuesOf(root, game.FromSGF, d.name); carried != nil && d.says(carried[0], record) {
		return carried
	}
	if value := d.written(record); value != "" {
		return []string{value}
	}
	return nil
}

// readDetail takes the first value on the main line. Others are only carried.
func (t *sgfTree) readDetail(p property) {
	for _, detail := range sgfDetails {
		if detail.name == p.name && !t.aside && !t.told[p.name] && len(p.value) <= HeadSize {
			t.told[p.name] = true
			t.effort += len(p.value) // matching words is slow
			detail.read(t.game, p.value)
		}
	}
}

// sgfOverruled keeps a stated result that the final five goes against, without claiming it.
const sgfOverruled = "STATEDRE"

// dropRestated leaves at the root only the details that would not be written so anyway.
func dropRestated(g *Game) {
	record, root := g.tree, g.tree.Note(game.Root)
	overruled := slices.ContainsFunc(g.warnings, func(w Warning) bool { return w.Oddity == ResultDiffers })
	kept := slices.Clone(root.Properties)
	for _, d := range sgfDetails {
		if carried := valuesOf(root, game.FromSGF, d.name); len(carried) == 1 && carried[0] != "" && carried[0] == d.written(record) {
			kept = slices.DeleteFunc(kept, func(p game.Property) bool { return p.Name == d.name })
		}
	}
	for i, p := range kept {
		if p.Name == "RE" && overruled {
			kept[i].Name = sgfOverruled
		}
	}
	root.Properties = append([]game.Property(nil), kept...)
	record.SetNote(game.Root, root)
}

// sgfRuleInTitle is how the ORC server names the rule: "Ann-Bo(B) : RIF rule".
var sgfRuleInTitle = regexp.MustCompile(`(?i):\s*(\S+) rule\b`)

// implyRule finds the rule of a game that has no RU.
func (t *sgfTree) implyRule() {
	if match := sgfRuleInTitle.FindStringSubmatch(t.game.Info.Title); match != nil && !t.told["RU"] {
		t.game.Rules = ruleOf(match[1], t.game.Rules.Size)
	}
}

func sgfDate(record *game.Record) string {
	if record.Info.Date == "" && !record.Started.IsZero() {
		return record.Started.Format(time.DateOnly)
	}
	return record.Info.Date
}

func saysRule(name string, record *game.Record) bool {
	rules, named := record.Rules, ruleOf(known(name), record.Rules.Size)
	return named.Line == rules.Line && (named.Variant == rules.Variant || rules.Variant == core.Unjudged)
}

// sgfRule adds ours to a name that other programs, and this one, would not know the rule by.
func sgfRule(record *game.Record) string {
	stated, ours := oneLine(record.Info.Rule), ruleName(record.Rules)
	switch both := stated + " (" + ours + ")"; {
	case saysRule(stated, record):
		return stated
	case stated != "" && ruleOf(stated, record.Rules.Size).Variant == core.Unjudged && saysRule(both, record):
		return both
	default:
		return ours
	}
}

var sgfEndings = map[string]core.ActionKind{"R": core.Resign, "RESIGN": core.Resign, "T": core.Timeout, "TIME": core.Timeout}

func (g *Game) readResult(value string) {
	result := strings.ToUpper(oneLine(narrow(value)))
	winner, how, _ := strings.Cut(strings.ReplaceAll(result, " ", ""), "+")
	switch told, _ := movetext.OutcomeIn(result); {
	case told != game.NoOutcome: // B+Draw is a draw
		g.Info.Stated = told
	case result == "0" || result == "D":
		g.Info.Stated = game.Drawn
	case winner == "B" || winner == "W":
		g.Info.Stated, g.ending = game.WinFor(sgfColors[winner]), sgfEndings[how]
	}
}

func saysResult(value string, record *game.Record) bool {
	var g Game
	g.readResult(value)
	last := record.Action(record.End)
	return g.Info.Stated == record.Outcome() && (!last.EndsGame() || last.Kind == core.AgreeDraw || last.Kind == g.ending)
}

func sgfResult(record *game.Record) string {
	state, _ := record.StateAt(record.End)
	how := map[core.Ending]string{core.ByResignation: "R", core.ByTime: "T", core.ByFoul: "F"}[state.Result.Ending]
	return map[game.Outcome]string{game.BlackWon: "B+" + how, game.WhiteWon: "W+" + how, game.Drawn: "0"}[record.OutcomeGiven(state.Result)]
}
