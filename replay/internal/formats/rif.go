package formats

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

// maxXMLDepth is far below what would strain the decoder's stack of open elements.
const maxXMLDepth = 100

// rifGame is a game whose ids are looked up at the end, since the tables may come in any order.
type rifGame struct {
	*Game
	black, white, tournament, rule string
}

type rifPlayer struct{ name, surname, native, country string }

type rifTournament struct{ name, date, city, rule string }

type rifReader struct {
	*reading
	games       []rifGame
	players     map[string]rifPlayer
	tournaments map[string]rifTournament
	rules       map[string]string
	cities      map[string]string
	reversed    map[string]bool // countries that put the family name first
	hasGames    bool

	current *Game
	text    []byte // of the element being read
}

func (r *reading) readRIF(stream io.Reader) error {
	rif := &rifReader{
		reading: r, players: map[string]rifPlayer{}, tournaments: map[string]rifTournament{},
		rules: map[string]string{}, cities: map[string]string{}, reversed: map[string]bool{},
	}
	decoder := xml.NewDecoder(stream)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	// RawToken is the faster, and leaves matching the tags to us.
	for depth := 0; ; {
		token, err := decoder.RawToken()
		line, _ := decoder.InputPos()
		switch token := token.(type) {
		case xml.StartElement:
			if depth++; depth > maxXMLDepth {
				return refuse(ErrDamaged, line, "elements are not closed")
			}
			if depth == 1 && r.lacksEnd(token.Name.Local) {
				return &Error{Reason: ErrCutShort, Byte: r.Size}
			}
			err = rif.start(token)
		case xml.CharData:
			if rif.current != nil {
				rif.text = append(rif.text, token...)
			}
		case xml.EndElement:
			err = rif.end(token.Name.Local, line)
			if depth--; depth <= 0 && rif.hasGames && err == nil {
				return rif.finish()
			}
		}
		if err = cmp.Or(err, r.tick(0, 0)); err != nil {
			return rif.explain(err, line, depth)
		}
	}
}

// lacksEnd spares reading a large database whose download broke off.
func (r *reading) lacksEnd(root string) bool {
	return root == "database" && len(r.Tail) > 0 && !r.File.Charset.Wide() && !bytes.Contains(r.Tail, []byte("</"+root))
}

func (r *rifReader) explain(err error, line, depth int) error {
	syntax, bad := errors.AsType[*xml.SyntaxError](err)
	switch ended := errors.Is(err, io.EOF); {
	case ended && depth <= 0 && r.ticks > 3:
		return refuse(ErrForeign, 0, "XML without a list of games")
	case ended || bad && strings.Contains(syntax.Msg, "unexpected EOF"):
		return &Error{Reason: ErrCutShort, Line: line}
	case bad:
		return refuse(ErrDamaged, line, "%s", excerpt(syntax.Msg))
	case strings.HasPrefix(err.Error(), "xml:"): // the decoder has no type for an unknown version
		return refuse(ErrDamaged, line, "%s", excerpt(err.Error()))
	}
	return err
}

var rifResults = map[string]game.Outcome{
	"1": game.BlackWon, "1.0": game.BlackWon, "0": game.WhiteWon, "0.0": game.WhiteWon, "0.5": game.Drawn, "0,5": game.Drawn,
}

func (r *rifReader) start(element xml.StartElement) error {
	get := func(name string) string {
		for _, attribute := range element.Attr {
			if attribute.Name.Local == name {
				return strings.TrimSpace(attribute.Value)
			}
		}
		return ""
	}
	switch r.text = r.text[:0]; element.Name.Local {
	case "country":
		r.reversed[get("id")] = get("reversed") == "1"
	case "city":
		r.cities[get("id")] = known(get("name"))
	case "rule":
		r.rules[get("id")] = get("name")
	case "player":
		r.players[get("id")] = rifPlayer{get("name"), get("surname"), get("native_name"), get("country")}
	case "tournament":
		date := cmp.Or(dateOf(get("start")), known(get("year")))
		r.tournaments[get("id")] = rifTournament{known(get("name")), date, get("city"), get("rule")}
	case "games":
		r.hasGames = true
	case "game":
		if len(r.games) == MaxGames {
			return &Error{Reason: ErrTooMany}
		}
		g := newGame(RenjuSize)
		g.Info.Round, g.Info.Stated = get("round"), rifResults[get("bresult")]
		g.remark("Swaps: ", get("swap"))
		g.remark("Other fifth moves: ", get("alt"))
		r.current, r.games = g, append(r.games, rifGame{g, get("black"), get("white"), get("tournament"), get("rule")})
	}
	return nil
}

// remark adds a line to the comment on the game.
func (g *Game) remark(heading, text string) {
	if text != "" && len(g.comment) < HeadSize {
		g.comment = strings.TrimSpace(g.comment + "\n" + heading + text)
	}
}

func (r *rifReader) end(name string, line int) error {
	g, text := r.current, string(r.text)
	switch r.text = r.text[:0]; {
	case g == nil:
	case name == "game":
		r.current = nil
	case name == "info":
		g.remark("", plainComment(text))
	case name == "move":
		before := len(g.moves)
		g.moves = append(make([]move, 0, before+strings.Count(text, " ")+1), g.moves...)
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || isBlank(r) }) {
			var ok bool
			// After a word that is no move the colours are in doubt.
			if g.moves, ok = appendMoves(g.moves, word); !ok {
				g.warnings.add(Skipped, line, word)
				break
			}
		}
		return r.count(len(g.moves)) // a second list costs the first again, which keeps the copying bounded
	}
	return nil
}

func (r *rifReader) finish() error {
	r.moves = 0 // adding counts them again
	names := make(map[string]string, len(r.players))
	for id, p := range r.players {
		if r.reversed[p.country] {
			p.name, p.surname = p.surname, p.name
		}
		names[id] = cmp.Or(known(p.name+" "+p.surname), known(p.native))
	}
	rules := make(map[string]core.Rules, len(r.rules))
	for id, name := range r.rules {
		rules[id] = ruleOf(name, RenjuSize)
	}
	for _, g := range r.games {
		tournament := r.tournaments[g.tournament]
		g.Black, g.White = names[g.black], names[g.white]
		g.Info.Event, g.Info.Date, g.Info.Site = tournament.name, tournament.date, r.cities[tournament.city]
		if id := cmp.Or(g.rule, tournament.rule); r.rules[id] != "" {
			g.Rules, g.Info.Rule = rules[id], r.rules[id]
		}
		if err := r.add(g.Game); err != nil {
			return err
		}
	}
	return nil
}
