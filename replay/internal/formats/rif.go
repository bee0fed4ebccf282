package formats

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// maxXMLDepth is far below what would strain the decoder's stack of open elements.
const maxXMLDepth = 100

// effortOfXML is that of a token or an attribute.
const effortOfXML = 3

// maxXMLToken bounds one tag or text, which the decoder holds whole and cannot be stopped in.
const maxXMLToken = 1 << 20

type rifReader struct {
	*reading
	games    []rifGame
	tables   rifTables
	hasGames bool

	current *rifGame
	text    []byte // of the element being read
	pending int    // bytes given to the decoder since its last token
	stream  io.Reader
}

// Read feeds the decoder.
func (r *rifReader) Read(buffer []byte) (int, error) {
	n, err := r.stream.Read(buffer)
	if r.pending += n; r.pending > maxXMLToken {
		return 0, errSwollen
	}
	return n, cmp.Or(r.spend(n/bytesPerEffort), err)
}

func (r *reading) readRIF() error {
	text := r.File.Charset.NewDecoder()
	rif := &rifReader{reading: r, tables: rifTables{}, stream: text.Reader(r.Data)}
	decoder := xml.NewDecoder(rif)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	// RawToken is the faster, and leaves matching the tags to us.
	for depth, tokens := 0, 0; ; tokens++ {
		token, err := decoder.RawToken()
		line, _ := decoder.InputPos()
		switch rif.pending = 0; token := token.(type) {
		case xml.StartElement:
			if depth++; depth > maxXMLDepth {
				return refuse(ErrDamaged, line, "elements are not closed")
			}
			if depth == 1 && r.lacksEnd(token.Name.Local) {
				return &Error{Reason: ErrCutShort, Byte: r.Size}
			}
			err = cmp.Or(r.spend(effortOfXML*len(token.Attr)), rif.start(token))
		case xml.CharData:
			if rif.current != nil {
				rif.text = append(rif.text, token...)
			}
		case xml.EndElement:
			err = rif.end(token.Name.Local, line)
			if depth--; depth <= 0 && rif.hasGames && err == nil {
				if text.Misfits > 0 {
					r.misfit(text.Charset, 0)
				}
				return rif.finish()
			}
		}
		if err = cmp.Or(notText(text), err, r.spend(effortOfXML)); err != nil {
			return explainXML(err, line, depth <= 0 && tokens > 2)
		}
	}
}

// lacksEnd spares reading a large database whose download broke off.
func (r *reading) lacksEnd(root string) bool {
	return root == "database" && len(r.Tail) > 0 && !r.File.Charset.Wide() && !bytes.Contains(r.Tail, []byte("</"+root))
}

func explainXML(err error, line int, closed bool) error {
	syntax, bad := errors.AsType[*xml.SyntaxError](err)
	switch ended := errors.Is(err, io.EOF); {
	case ended && closed:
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

func (r *rifReader) start(element xml.StartElement) error {
	switch r.text = r.text[:0]; element.Name.Local {
	case "games":
		r.hasGames = true
	case "game":
		if len(r.games) == MaxGames {
			return &Error{Reason: ErrTooMany}
		}
		r.games = append(r.games, rifGame{newGame(RenjuSize), rowOf(element)})
		r.current = &r.games[len(r.games)-1]
		r.current.remark("Swaps: ", r.current.row.get("swap"))
		r.current.remark("Other fifth moves: ", r.current.row.get("alt"))
		return r.spend(effortOfGame)
	default:
		if row := rowOf(element); r.current == nil && row.get("id") != "" {
			if len(row) > maxRow {
				return errSwollen
			}
			r.tables[rifKey{element.Name.Local, row.get("id")}] = row
		}
	}
	return nil
}

// remark adds a line to the comment on the game.
func (g *Game) remark(heading, text string) {
	if text != "" {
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
		return r.spend(len(g.comment) / bytesPerEffort)
	case name == "move", name == "moves":
		before := len(g.moves)
		g.moves = slices.Grow(g.moves, min(strings.Count(text, " ")+1, RenjuSize*RenjuSize))
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || isBlank(r) }) {
			var ok bool
			// After a word that is no move the colours are in doubt.
			if g.moves, ok = appendMoves(g.moves, word); !ok {
				g.warnings.add(Skipped, line, word)
				break
			}
		}
		r.earn(min(len(g.moves), RenjuSize*RenjuSize) - min(before, RenjuSize*RenjuSize))
		return cmp.Or(r.count(len(g.moves)-before), checkLength(len(g.moves)))
	case strings.TrimSpace(text) != "": // some databases have elements where RenjuNet has attributes
		g.row += rifRow(name + rifDivider + oneLine(text) + rifDivider)
		return r.spend(len(g.row) / bytesPerEffort)
	}
	return nil
}

func (r *rifReader) finish() error {
	r.moves = 0 // adding counts them again
	lookup := newRIFLookup(r.tables)
	for _, g := range r.games {
		lookup.describe(g)
		if err := r.add(g.Game); err != nil {
			return err
		}
	}
	return nil
}
