package teaching

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"gomoku/core"
	"gomoku/replay"
)

type setDocument struct {
	header
	Title    string         `json:"title"`
	Problems []problemEntry `json:"problems"`
}

type problemEntry struct {
	Title  string `json:"title,omitempty"`
	Rule   string `json:"rule"`
	Size   int    `json:"size"`
	Line   int    `json:"line"`
	ToMove string `json:"to_move"`
	Black  string `json:"black"`
	White  string `json:"white"`
}

// Write saves the set whole, or not at all.
func (s Set) Write(path string) error {
	d := setDocument{header{SetFormat, version}, s.Title, []problemEntry{}}
	for _, p := range s.Problems {
		pos, stones := &p.Position, map[core.Color][]string{}
		for point := range pos.Board.Points() {
			if c := pos.Board.At(point); c != core.Empty {
				stones[c] = append(stones[c], point.String())
			}
		}
		d.Problems = append(d.Problems, problemEntry{
			p.Title, pos.Rules.Variant.String(), pos.Rules.Size, pos.Rules.Line, pos.ToMove.String(),
			strings.Join(stones[core.Black], " "), strings.Join(stones[core.White], " "),
		})
	}
	return writeDocument(path, d)
}

// ReadSet opens a set, and searches nothing. A position that is repeated counts once.
func ReadSet(path string) (Set, error) {
	d, err := readDocument[setDocument](path, SetFormat)
	if err != nil {
		return Set{}, err
	}
	if len(d.Problems) > MaxProblems {
		return Set{}, ErrFull
	}
	set := Set{Title: Tidy(d.Title)}
	for i, entry := range d.Problems {
		pos, err := entry.position()
		if errors.Is(err, core.ErrVariant) {
			return Set{}, &replay.FileError{Fault: replay.FaultNewer, Cause: core.ErrVariant}
		} else if err != nil {
			// The cause stays plain text, or its wording for a player would lose the problem's number.
			return Set{}, damaged(fmt.Errorf("problem %d: %s", i+1, Tidy(err.Error())))
		}
		set, _ = set.Add(NewProblem(pos, entry.Title))
	}
	return set, nil
}

func (e problemEntry) position() (core.Position, error) {
	word := func(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
	if word(e.Rule) == "" {
		return core.Position{}, errors.New(`it has no "rule"`)
	}
	variant, err := core.ParseVariant(word(e.Rule))
	rules := core.Rules{Size: cmp.Or(e.Size, 15), Line: cmp.Or(e.Line, 5), Variant: variant}
	if err = cmp.Or(err, rules.Validate()); err != nil {
		return core.Position{}, err
	}
	toMove, named := map[string]core.Color{"black": core.Black, "white": core.White}[word(e.ToMove)]
	if !named {
		return core.Position{}, errors.New(`"to_move" must be "black" or "white"`)
	}
	pos := core.NewPosition(rules, toMove)
	err = cmp.Or(layStones(&pos.Board, core.Black, word(e.Black)), layStones(&pos.Board, core.White, word(e.White)))
	return pos, err
}

func layStones(board *core.Board, c core.Color, names string) error {
	for name := range strings.FieldsFuncSeq(names, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		p, err := core.ParsePoint(name)
		if err != nil {
			return err
		}
		if !board.Free(p) {
			return fmt.Errorf("%v is taken or off the board", p)
		}
		board.Set(p, c)
	}
	return nil
}
