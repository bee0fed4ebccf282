package movetext

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"gomoku/core"
)

var jsonStart = regexp.MustCompile(`^(?:\[\s*)*(?:\{\s*"|\[\s*"|\[\s*\[\s*\d)`)

// readJSON takes any number of values, so also one to a line.
func (r *reader) readJSON() error {
	d := &document{reader: r}
	bounded := &boundedRows{Reader: strings.NewReader(strings.Replace(r.text, "\uFEFF", "   ", 1))}
	decoder := jsontext.NewDecoder(bounded, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for name := ""; ; {
		bounded.left = maxLineBytes
		kind, count := decoder.StackIndex(decoder.StackDepth())
		token, err := decoder.ReadToken()
		offset := int(decoder.InputOffset())
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, io.ErrUnexpectedEOF):
			return &Error{Reason: ErrCutShort, Line: 1 + strings.Count(r.text, "\n")}
		case errors.Is(err, ErrTooMany):
			return errLongLine(0)
		case err != nil:
			if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
				offset, err = min(int(syntax.ByteOffset), len(r.text)), syntax.Err
			}
			return damaged(1+strings.Count(r.text[:offset], "\n"), "%w", err)
		}
		switch token.Kind() {
		case '}', ']':
			err = d.end()
		case '{', '[':
			err = d.start(name, offset)
		case 'n':
			err = d.leaf(name, "", offset)
		default:
			if kind == '{' && count%2 == 0 {
				name = cmp.Or(token.String(), "?")
				continue
			}
			err = d.leaf(name, token.String(), offset)
		}
		if name = ""; err != nil {
			return err
		}
	}
}

func isXML(head string) bool {
	return strings.HasPrefix(head, "<?xml") || strings.HasPrefix(head, "<") && (strings.Contains(head, "</") || strings.Contains(head, "/>"))
}

func (r *reader) readXML() error {
	d := &document{reader: r}
	bounded := &boundedRows{Reader: strings.NewReader(r.text)}
	decoder := xml.NewDecoder(bounded)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		bounded.left = maxLineBytes
		token, err := decoder.Token()
		offset := int(decoder.InputOffset())
		if err != nil {
			line, _ := decoder.InputPos()
			return xmlRefusal(err, line)
		}
		switch token := token.(type) {
		case xml.StartElement:
			err = d.start(token.Name.Local, offset)
			for i := 0; i < len(token.Attr) && err == nil; i++ {
				err = d.leaf(token.Attr[i].Name.Local, token.Attr[i].Value, offset)
			}
		case xml.EndElement:
			err = d.end()
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" && len(d.open) > 0 && len(d.open[len(d.open)-1].text) < 4*core.MaxSize*core.MaxSize {
				d.open[len(d.open)-1].text += " " + text
			}
			err = d.tick(offset/8, d.line+1, min(d.held, convincing))
		default:
			err = d.tick(offset/8, d.line+1, min(d.held, convincing))
		}
		if err != nil {
			return err
		}
	}
}

func xmlRefusal(err error, line int) error {
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(err, ErrTooMany):
		return errLongLine(line)
	case strings.Contains(err.Error(), "unexpected EOF"):
		return &Error{Reason: ErrCutShort, Line: line}
	}
	return damaged(line, "%s", excerpt(strings.TrimPrefix(err.Error(), "XML syntax error ")))
}
