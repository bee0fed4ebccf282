package formats

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// rifRow is an element's attributes: each name and each value, ended by rifDivider. One string keeps a large database small.
type rifRow string

const rifDivider = "\n"

// maxRow bounds the attributes of a table's row, which each game searches.
const maxRow = 4096

func rowOf(element xml.StartElement) rifRow {
	var row strings.Builder
	for _, attribute := range element.Attr {
		if value := oneLine(attribute.Value); value != "" {
			row.WriteString(attribute.Name.Local + rifDivider + value + rifDivider)
		}
	}
	return rifRow(row.String())
}

func (row rifRow) all(yield func(name, value string) bool) {
	for rest := string(row); rest != ""; {
		var name, value string
		name, rest, _ = strings.Cut(rest, rifDivider)
		if value, rest, _ = strings.Cut(rest, rifDivider); !yield(name, value) {
			return
		}
	}
}

func (row rifRow) get(wanted string) string {
	for name, value := range row.all {
		if name == wanted {
			return value
		}
	}
	return ""
}

// rifGame is a game whose ids are looked up at the end, since the tables may come in any order.
type rifGame struct {
	*Game
	row rifRow
}

type rifKey struct{ table, id string }

type rifTables map[rifKey]rifRow

// rifLookup fills games in from the tables.
type rifLookup struct {
	tables rifTables
	rules  map[string]core.Rules // by id
}

var rifResults = map[string]game.Outcome{
	"1": game.BlackWon, "1.0": game.BlackWon, "0": game.WhiteWon, "0.0": game.WhiteWon, "0.5": game.Drawn, "0,5": game.Drawn,
	"black": game.BlackWon, "white": game.WhiteWon, "draw": game.Drawn,
}

// rifCategories tell the rule better than its name does: RenjuNet calls the RIF rule "Classic".
var rifCategories = map[string]core.Variant{"1": core.Renju, "2": core.Standard}

func (l rifLookup) describe(g rifGame) {
	tables, row := l.tables, g.row
	tournament := tables[rifKey{"tournament", row.get("tournament")}]
	g.Black, g.White = tables.playerName(row.get("black")), tables.playerName(row.get("white"))
	g.Info.Round, g.Info.Stated = row.get("round"), rifResults[strings.ToLower(cmp.Or(row.get("bresult"), row.get("winner")))]
	g.Info.Event, g.Info.Site = known(tournament.get("name")), known(tables[rifKey{"city", tournament.get("city")}].get("name"))
	g.Info.Date = cmp.Or(dateOf(tournament.get("start")), known(tournament.get("year")))
	id := cmp.Or(row.get("rule"), tournament.get("rule"))
	rule := tables[rifKey{"rule", id}]
	if g.Info.Rule = rule.get("name"); rule == "" && !isNumber(id) {
		g.Info.Rule = id
	}
	rules, seen := l.rules[id]
	if !seen {
		rules = ruleOf(g.Info.Rule, RenjuSize)
		if variant, known := rifCategories[rule.get("category")]; known {
			rules = core.Rules{Size: RenjuSize, Line: 5, Variant: variant}
		}
		l.rules[id] = rules
	}
	g.Rules = rules
	g.annotate = func(record *game.Record) { carry(record, game.Root, tables.properties(row)...) }
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789") == "" }

// playerName takes an id, or a name in its place.
func (t rifTables) playerName(id string) string {
	player, listed := t[rifKey{"player", id}]
	if !listed && !isNumber(id) {
		return known(id)
	}
	name, surname := player.get("name"), player.get("surname")
	if t[rifKey{"country", player.get("country")}].get("reversed") == "1" {
		name, surname = surname, name
	}
	return cmp.Or(known(name+" "+surname), known(player.get("native_name")))
}

// rifHeld are the attributes of a game that have a place in a record.
var rifHeld = []string{"black", "white", "tournament", "round", "rule", "bresult", "winner", "swap", "alt"}

// properties lists what else the database says of a game, its players and its tournament, with names in place of ids.
func (t rifTables) properties(row rifRow) (properties []game.Property) {
	add := func(prefix string, row rifRow, held ...string) {
		for name, value := range row.all {
			if !slices.Contains(held, name) && len(properties) < maxValues {
				value = cmp.Or(t[rifKey{name, value}].get("name"), value)
				properties = append(properties, game.Property{From: game.FromRIF, Name: prefix + name, Value: value})
			}
		}
	}
	add("", row, rifHeld...)
	add("black.", t[rifKey{"player", row.get("black")}], "name", "surname")
	add("white.", t[rifKey{"player", row.get("white")}], "name", "surname")
	add("tournament.", t[rifKey{"tournament", row.get("tournament")}], "name", "start", "city", "rule")
	return properties
}
