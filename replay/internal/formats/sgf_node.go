package formats

import (
	"cmp"
	"strings"

	"gomoku/replay/internal/charset"
)

func (s *sgfScanner) readNode(tree *sgfTree) error {
	if s.next() == ';' {
		s.at++
	}
	start, warned := s.at, len(*s.warnings)
	err := s.scanNode()
	if set := s.declared(); err == nil && !tree.rooted && set != s.decoder.Charset {
		// The charset may change where the root's values end.
		s.use(set)
		s.at, *s.warnings = start, (*s.warnings)[:warned]
		err = s.scanNode()
	}
	if err != nil {
		return err
	}
	if !tree.rooted && !s.fixed {
		if tree.game.charset = s.decoder.Charset; len(s.Games) == 0 {
			s.File.Charset = s.decoder.Charset
		}
	}
	for i := range s.node {
		p, before := &s.node[i], s.decoder.Misfits
		if p.value = s.decoder.Text(p.raw); s.decoder.Misfits > before && !s.unread {
			s.misfit(s.decoder.Charset, s.line(p.at))
		}
	}
	return cmp.Or(notText(s.decoder), tree.addNode(s.node))
}

// declared returns the charset that the node names, or else the one in use: a collection may name it only once.
func (s *sgfScanner) declared() charset.Charset {
	for _, p := range s.node {
		if p.name == "CA" && !s.fixed {
			if set, known := charset.Parse(string(p.raw)); known && set.ExtendsASCII() {
				return set
			}
		}
	}
	return s.decoder.Charset
}

// scanNode leaves out, with a warning, whatever is no property.
func (s *sgfScanner) scanNode() error {
	s.node = s.node[:0]
	name, junk := "", -1
	endJunk := func(at int) {
		if junk >= 0 {
			s.skip(s.warnings, junk, at)
			junk = -1
		}
	}
	for s.skipBlanks(); s.at < len(s.data) && !strings.ContainsRune(";()", rune(s.next())); s.skipBlanks() {
		start, effort := s.at, effortOfToken
		word := s.scanWord()
		switch {
		case len(word) > 0 && len(word) <= maxPropertyName && s.next() == '[':
			endJunk(start)
			name = propertyName(word)
		case len(word) == 0 && s.next() == '[' && name != "":
			raw, whole := s.scanValue(name)
			if effort += len(raw) / bytesPerEffort; whole {
				s.node = append(s.node, property{name: name, raw: raw, at: start})
			}
		default:
			if name = ""; junk < 0 {
				junk = start
			}
			s.at = max(s.at, start+1)
		}
		if len(s.node) > maxValues {
			return errSwollen
		}
		if err := s.spend(effort); err != nil {
			return err
		}
	}
	endJunk(s.at)
	return nil
}

const maxPropertyName = 32

// scanWord takes letters and digits, and the blanks after them.
func (s *sgfScanner) scanWord() []byte {
	start := s.at
	for isLetter(s.next()) || isDigit(s.next()) {
		s.at++
	}
	word := s.data[start:s.at]
	s.skipBlanks()
	return word
}

// propertyName reads the old long names, such as AddBlack, and names typed in lower case.
func propertyName(word []byte) string {
	if len(word) <= 2 {
		return strings.ToUpper(string(word))
	}
	capitals := strings.Map(func(r rune) rune {
		if r >= 'a' {
			return -1
		}
		return r
	}, string(word))
	if strings.Trim(capitals, "0123456789") == "" {
		return strings.ToUpper(string(word))
	}
	return capitals
}
