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

// rifLookup fills games in from the tables. It works out each id only once.
type rifLookup struct {
	tables      rifTables
	names       map[string]string
	tournaments map[string]game.Info // with the id of the rule as its Rule
	rules       map[string]rifRule
}

type rifRule struct {
	core.Rules
	name string
}

func newRIFLookup(tables rifTables) rifLookup {
	return rifLookup{tables, map[string]string{}, map[string]game.Info{}, map[string]rifRule{}}
}

func cached[T any](cache map[string]T, id string, find func(id string) T) T {
	value, seen := cache[id]
	if !seen {
		value = find(id)
		cache[id] = value
	}
	return value
}

var rifResults = map[string]game.Outcome{
	"1": game.BlackWon, "1.0": game.BlackWon, "0": game.WhiteWon, "0.0": game.WhiteWon, "0.5": game.Drawn, "0,5": game.Drawn,
	"black": game.BlackWon, "white": game.WhiteWon, "draw": game.Drawn,
}

// rifCategories tell the rule better than its name does: RenjuNet calls the RIF rule "Classic".
var rifCategories = map[string]core.Variant{"1": core.Renju, "2": core.Standard}

func (l rifLookup) describe(g rifGame) {
	tables, row := l.tables, g.row
	g.Black, g.White = cached(l.names, row.get("black"), tables.playerName), cached(l.names, row.get("white"), tables.playerName)
	g.Info = cached(l.tournaments, row.get("tournament"), tables.tournament)
	rule := cached(l.rules, cmp.Or(row.get("rule"), g.Info.Rule), tables.rule)
	g.Rules, g.Info.Rule, g.Info.Round = rule.Rules, rule.name, row.get("round")
	g.Info.Stated = rifResults[strings.ToLower(cmp.Or(row.get("bresult"), row.get("winner")))]
	g.annotate = func(record *game.Record) { carry(record, game.Root, tables.properties(row)...) }
}

func (t rifTables) tournament(id string) game.Info {
	row := t[rifKey{"tournament", id}]
	return game.Info{
		Event: known(row.get("name")), Site: known(t[rifKey{"city", row.get("city")}].get("name")),
		Date: cmp.Or(dateOf(row.get("start")), known(row.get("year"))), Rule: row.get("rule"),
	}
}

// rule takes an id, or a name in its place.
func (t rifTables) rule(id string) rifRule {
	row, listed := t[rifKey{"rule", id}]
	name := row.get("name")
	if !listed && !isNumber(id) {
		name = id
	}
	if variant, known := rifCategories[row.get("category")]; known {
		return rifRule{core.Rules{Size: RenjuSize, Line: 5, Variant: variant}, name}
	}
	return rifRule{ruleOf(name, RenjuSize), name}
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
