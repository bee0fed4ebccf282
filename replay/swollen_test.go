package replay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"gomoku/core/game"
)

// endless repeats a text, and counts what was taken.
type endless struct {
	unit  string
	taken int
}

func (e *endless) Read(p []byte) (n int, _ error) {
	for n < len(p) {
		n += copy(p[n:], e.unit[(e.taken+n)%len(e.unit):])
	}
	e.taken += n
	return n, nil
}

func TestASwollenFileIsRefusedEarly(t *testing.T) {
	const passes = `{"format":"gomoku-record","version":1,"size":15,"line":5,"rule":"unjudged","first":"black","moves":[`
	turn := shortest + `"moves":[{"do":"h8",`
	many := func(unit string) string { return strings.Repeat(unit, 5000) }
	for name, c := range map[string]struct {
		start, unit string
		fault       Fault
	}{
		"players":         {shortest + `"players":[`, `{},`, FaultDamaged},
		"review":          {shortest + `"review":{"moves":[`, `{},`, FaultDamaged},
		"white space":     {shortest, "  \n ", FaultDamaged},
		"a comment":       {turn + `"comment":"`, "words ", FaultDamaged},
		"an id":           {turn + `"id":`, "12345678", FaultDamaged},
		"nesting":         {shortest + `"x":`, "[", FaultDamaged},
		"unknown keys":    {shortest, `"x":0,`, FaultDamaged},
		"lists of moves":  {shortest, `"moves":[{"do":"h8"}],`, FaultDamaged},
		"unsigned":        {`{"x":[`, `1234567,`, FaultForeign},
		"a later version": {`{"format":"gomoku-record","version":99,"moves":[`, `1234567,`, FaultNewer},
		"illegal moves":   {shortest + `"moves":[`, `{"do":"h8"},`, FaultIllegal},
		"a long line":     {passes, `{"do":"pass"},`, FaultIllegal},
		"padded turns":    {passes, `{"do":"pass"` + many("  ") + `},`, FaultDamaged},
		"padded notes":    {passes, `{"do":"pass","x":[` + many("0,") + `0]},`, FaultDamaged},
		"repeated keys":   {passes, `{"do":"pass"` + many(`,"comment":"a"`) + `},`, FaultDamaged},
		"set-up stones":   {passes, `{"do":"pass","setup":[` + many(`{"at":"a1","color":"black"},`) + `{"at":"a1","color":"empty"}]},`, FaultDamaged},
	} {
		rest := &endless{unit: c.unit}
		_, err := decodeFrom(t.Context(), io.MultiReader(strings.NewReader(c.start), io.LimitReader(rest, MaxFileSize)))
		if refusal, ok := errors.AsType[*FileError](err); !ok || refusal.Fault != c.fault || strings.Contains(err.Error(), errPastStop.Error()) ||
			rest.taken > maxSpare*5/4 {
			t.Errorf("%s: got %v after %d bytes", name, err, rest.taken)
		}
	}
}

func TestEveryListIsBounded(t *testing.T) {
	list := "[" + strings.Repeat("null,", maxList) + "null]"
	for key, text := range map[string]string{
		"players":    `"players":%s,"moves":[]`,
		"labels":     `"root":{"labels":%s},"moves":[]`,
		"setup":      `"moves":[{"do":"h8","setup":%s}]`,
		"left":       `"moves":[{"do":"h8","left":%s}]`,
		"marks":      `"moves":[{"do":"h8","marks":%s}]`,
		"properties": `"moves":[{"do":"h8","properties":%s}]`,
		"at":         `"moves":[{"do":"h8","properties":[{"at":%s}]}]`,
	} {
		_, err := decode([]byte(shortest + "\n" + fmt.Sprintf(text, list) + "}"))
		if got := faultOf(t, err, FaultDamaged); !errors.Is(err, errLongList) || got.Line != 2 || !strings.Contains(got.Error(), key) {
			t.Errorf("%s: %v", key, err)
		}
	}
	opensAs(t, fileWith(t, shortest+`"moves":[{"do":"h8"}],"review":{"moves":`+list+`}}`), played(t, "h8"))
}

func TestAMessageQuotesOnlyALittleOfALongText(t *testing.T) {
	_, err := decode([]byte(shortest + `"moves":[{"do":"` + strings.Repeat("五", 1<<16) + `"}]}`))
	if got := faultOf(t, err, FaultDamaged); len(got.Error()) > 300 || !strings.Contains(got.Error(), "not a move") {
		t.Errorf("got %.400s", &got)
	}
}

func TestKeysMayComeInAnyOrderCaseAndNumber(t *testing.T) {
	const rules = `"format":"gomoku-record","version":1,"size":15,"line":5,"rule":"freestyle","first":"black"`
	for _, text := range []string{
		`{"end":2,"moves":[{"do":"h8"},{"do":"h9","id":2}],` + rules + `}`,
		`{` + strings.ToUpper(`"size":15,`) + rules + `,"Moves":[{"DO":"h8","toMove":"black"},{"Do":"h9"}]}`,
		`{"size":9,"moves":[{"do":"a1"}],` + rules + `,"moves":[{"do":"a1","do":"h8"},{"do":"h9"}]}`,
		`{` + rules + `,"size":null,"players":null,"end":null,"review":null,"moves":[{"id":null,"do":"h8","labels":null},{"after":null,"do":"h9"}]}`,
		`{` + rules + `,"x":"\ud83d","moves":[{"do":"h8","id":-7,"eval":[1,{}]},{"after":-7,"id":1,"do":"\u00689"}]}`,
	} {
		opensAs(t, fileWith(t, text), played(t, "h8", "h9"))
	}
}

// wideFile has more turns than are read before the first judging, each on a line of its own from the third.
func wideFile(t *testing.T) (*game.Record, string) {
	record := played(t)
	for first := range 300 {
		record.Rules.Size = 26
		parent := record.Add(game.Root, action(fmt.Sprintf("%c%d", 'a'+first%26, 1+first/26)))
		for second := range 300 {
			record.Add(parent, action(fmt.Sprintf("%c%d", 'a'+second%26, 14+second/26)))
		}
	}
	data, err := encode(record)
	check(t, err)
	return record, string(data)
}

func TestLinesAreCountedThroughALargeFile(t *testing.T) {
	record, text := wideFile(t)
	at := strings.LastIndex(text, `"do":"`) + len(`"do":"`)
	for insert, fault := range map[string]Fault{`a99","x":"`: FaultIllegal, `?`: FaultDamaged, `"`: FaultDamaged} {
		_, err := decodeFrom(t.Context(), iotest.HalfReader(strings.NewReader(text[:at]+insert+text[at:])))
		if got, want := faultOf(t, err, fault).Line, 1+strings.Count(text[:at], "\n"); got != want {
			t.Errorf("%v, want line %d", err, want)
		}
	}
	head, moves, _ := strings.Cut(strings.Trim(text, "{}\n"), `"moves"`)
	got, err := decode([]byte(`{"moves"` + moves + "," + strings.TrimRight(head, ", \n") + "}"))
	check(t, err)
	if got.Len() != record.Len() {
		t.Errorf("with the moves first, %d nodes of %d", got.Len(), record.Len())
	}
}

func TestCancellingStopsTheReadingAndTheJudging(t *testing.T) {
	record, text := wideFile(t)
	ctx, cancel := context.WithCancel(t.Context())
	rest := strings.NewReader(text[1000:])
	_, err := decodeFrom(ctx, io.MultiReader(strings.NewReader(text[:1000]), readerThatCalls(cancel), rest))
	if read := rest.Size() - int64(rest.Len()); !errors.Is(err, context.Canceled) || read > sourceChunk {
		t.Errorf("got %v, %d bytes later", err, read)
	}
	if err := record.ValidateContext(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("judging: %v", err)
	}
}

type readerThatCalls func()

func (r readerThatCalls) Read([]byte) (int, error) {
	r()
	return 0, io.EOF
}
