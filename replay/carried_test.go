package replay

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

func exported(t failer, record *game.Record, format Format) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "exported")
	check(t, err)
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "game"+format.Extension())
	check(t, Export(path, record, format))
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func throughGomoku(t failer, record *game.Record) *game.Record {
	t.Helper()
	data, err := encode(record)
	check(t, err)
	again, err := decode(data)
	check(t, err)
	sameGame(t, again, record)
	return again
}

// ordered sorts what a node of SGF may hold in any order.
func ordered(record *game.Record) *game.Record {
	record = record.Clone()
	for id := range record.Walk(game.Root) {
		if note := record.Note(id); len(note.Properties)+len(note.Marks)+len(note.Setup) > 1 {
			note.Properties = slices.SortedStableFunc(slices.Values(note.Properties), func(a, b game.Property) int { return cmp.Compare(a.Name, b.Name) })
			note.Marks = slices.SortedStableFunc(slices.Values(note.Marks), func(a, b game.Mark) int { return cmp.Compare(a.Shape, b.Shape) })
			note.Setup = slices.SortedStableFunc(slices.Values(note.Setup), func(a, b game.Stone) int { return cmp.Compare(a.Color, b.Color) })
			record.SetNote(id, note)
		}
	}
	return record
}

// comesBack writes a record that was read from a file of a format, and returns the new file. Reading that must give the record.
func comesBack(t failer, record *game.Record, format Format, name string, encoding Encoding) string {
	t.Helper()
	written := exported(t, record, format)
	if exported(t, throughGomoku(t, record), format) != written {
		t.Fatalf("the file differs after a .gomoku file")
	}
	file, err := loadNamedIn(name, written, encoding)
	check(t, err)
	again, _ := file.Game(0)
	sameGame(t, ordered(again), ordered(record))
	return written
}

func givesBack(t *rapid.T, text string, format Format, encoding Encoding) string {
	name := "game" + format.Extension()
	file, err := loadNamedIn(name, text, encoding)
	check(t, err)
	record, _ := file.Game(0)
	if losses := Losses(record, format); losses != nil {
		t.Fatalf("%q would lose %v", text, losses)
	}
	return comesBack(t, record, format, name, encoding)
}

// sgfDrawer draws a file, and notes each property that must come back.
type sgfDrawer struct {
	*rapid.T
	wanted []string
}

// point keeps to a few, so that lines hold fives, fouls and taken points.
func (d *sgfDrawer) point() string { return rapid.StringMatching(`[e-j][g-i]`).Draw(d.T, "point") }

func (d *sgfDrawer) properties(names ...string) (node string) {
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(names), 0, 4, rapid.ID).Draw(d.T, "names") {
		value := strings.NewReplacer(`\`, `\\`, `]`, `\]`).Replace(anyWords.Draw(d.T, "value") + "…!!!")
		switch name {
		case "TR", "SQ", "CR", "MA", "SL", "5A":
			value = d.point()
		case "AR", "LN":
			value = d.point() + ":" + d.point()
		case "LB":
			value = d.point() + ":" + value
		case "RU":
			value = rapid.SampledFrom([]string{"Renju", "0", "Soosyrv-8", "House rules", "caro"}).Draw(d.T, "rule")
		case "DT":
			value = rapid.SampledFrom([]string{"2026-03-14", "2026.03.14 08:50:45", "?"}).Draw(d.T, "date")
		}
		node, d.wanted = node+name+"["+value+"]", append(d.wanted, name+"["+value+"]")
	}
	return node
}

func (d *sgfDrawer) tree(depth int) (text string) {
	points := rapid.SliceOfNDistinct(rapid.StringMatching(`[e-j][g-i]|tt`), 0, max(0, 3-depth/2), rapid.ID).Draw(d.T, "moves")
	if depth > 3 && depth < 20 {
		points = []string{d.point()}
	}
	for _, point := range points {
		move := "BW"[depth%2:][:1] + "[" + point + "]"
		d.wanted = append(d.wanted, move)
		text += "(;" + move + d.properties("C", "N", "LB", "TR", "SQ", "CR", "MA", "AR", "LN", "SL", "BL", "TE", "XY", "V") + d.tree(depth+1) + ")"
	}
	return text
}

func TestSGFGivesBackAllThatWasRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := &sgfDrawer{T: t}
		root := d.properties("GM", "PB", "PW", "BR", "TM", "GC", "C", "N", "RU", "RE", "DT", "EV", "AP", "5A", "KM")
		written := givesBack(t, "(;SZ[15]"+root+d.tree(0)+")", FormatSGF, "")
		for _, property := range d.wanted {
			if !strings.Contains(written, property) {
				t.Fatalf("%s is not in %s", property, written)
			}
		}
	})
}

// drawLibRecords draws a record and those below it, laid out as RenLib does.
func drawLibRecords(t *rapid.T, set charset.Charset, point, flags byte, depth int) string {
	text := func(label string) string {
		return encoded(set, rapid.SampledFrom([]string{"", "", "a", "win", "Да", "ход 5"}).Draw(t, label))
	}
	padded := func(text string) string { return text + "\x00\x00"[:2-len(text)%2] }
	flags |= rapid.SampledFrom([]byte{0, 0, 0x10, 0x04}).Draw(t, "flags")
	comment, label, rest := text("title"), text("label"), ""
	if body := text("body"); body != "" {
		comment += "\b" + body + "\r\nmore"
	}
	if label != "" {
		flags, rest = flags|0x01, "\x00\x01"
	}
	if comment != "" {
		flags, rest = flags|0x08, rest+padded(comment)
	}
	if label != "" {
		rest += padded(label)
	}
	least, most := 0, max(0, 3-depth/2)
	if depth == 0 || depth > 3 && depth < 20 {
		least, most = 1, max(1, most)
	}
	children := rapid.SliceOfNDistinct(rapid.SampledFrom([]byte("\x00efghijuvwxyz")), least, most, rapid.ID).Draw(t, "moves")
	for i, child := range children {
		rest += drawLibRecords(t, set, child, byte(0x80*min(1, len(children)-1-i)), depth+1)
	}
	if len(children) == 0 {
		flags |= 0x40
	}
	return string([]byte{point, flags}) + rest
}

func TestLibGivesBackAllThatWasRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set := rapid.SampledFrom([]charset.Charset{charset.GBK, charset.ShiftJIS, charset.Cyrillic, charset.KOI8R}).Draw(t, "encoding")
		lib := libHead + drawLibRecords(t, set, 0, 0, 0)
		if written := givesBack(t, lib, FormatLib, Encoding(set)); written != lib {
			t.Fatalf("read %q, wrote %q", lib, written)
		}
	})
}

func TestPSQGivesBackAllThatWasRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }
		psq := "Piskvorky " + pick("size", "15x15", "20x20") + ", " + pick("players", "0:0", "11:11", "0:3") + ", " + pick("starter", "0", "1") + "\r\n"
		var moves []byte
		for range rapid.IntRange(0, 30).Draw(t, "moves") {
			side := rapid.IntRange(5, 11)
			moves = fmt.Appendf(moves, "%d,%d,%d\r\n", side.Draw(t, "x"), side.Draw(t, "y"), rapid.IntRange(0, 1e7).Draw(t, "time"))
		}
		psq += string(moves) + pick("names", "", "XL.zip\r\n7up.exe\r\n", "homo-1 小明\r\nhomo-2\r\n", "pela.exe\r\nhomo-2 Mei Li\r\n")
		psq += pick("trailer", "-1\r\n", "15\r\n", "-1\r\n2,Renju\r\n", "0\r\n1,Fastgame\r\n")
		if written := givesBack(t, psq, FormatPSQ, ""); written != psq {
			t.Fatalf("read %q, wrote %q", psq, written)
		}
	})
}

func TestPosGivesBackAllThatWasRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		moves := rapid.SliceOfNDistinct(rapid.ByteMax(224), 1, 100, rapid.ID).Draw(t, "moves")
		moves = slices.Insert(moves, rapid.IntRange(0, len(moves)).Draw(t, "pass"), 0xF0)
		moves = append(moves, rapid.ByteMax(224).Draw(t, "last, which may be taken"))
		pos := string(append([]byte{byte(len(moves))}, moves...))
		if written := givesBack(t, pos, FormatPos, ""); written != pos {
			t.Fatalf("read %q, wrote %q", pos, written)
		}
	})
}

func TestRealFilesGiveBackAllThatWasRead(t *testing.T) {
	if os.Getenv("GOMOKU_TESTDATA") == "" {
		t.Skip("GOMOKU_TESTDATA is not set")
	}
	for _, format := range []Format{FormatSGF, FormatLib, FormatPSQ, FormatPos} {
		paths, _ := filepath.Glob(filepath.Join(os.Getenv("GOMOKU_TESTDATA"), "samples", "*", "*"+format.Extension()))
		if len(paths) == 0 {
			t.Errorf("no samples of %v", format)
		}
		for _, path := range paths {
			t.Run(filepath.Base(path), func(t *testing.T) {
				file, err := Load(t.Context(), path, LoadOptions{})
				check(t, err)
				for index := range file.Games {
					record, _ := file.Game(index)
					// The judge's file name holds a result, which the file itself cannot.
					if losses := Losses(record, format); losses != nil && (format != FormatPSQ || !slices.Equal(losses, []Loss{LossResult})) {
						t.Errorf("would lose %v", losses)
					}
					comesBack(t, record, format, filepath.Base(path), "")
				}
			})
		}
	}
}

const richSGF = `(;GM[4]FF[4]SZ[15]PB[Mei]BR[5d]PW[Ivan]TM[3600]GC[Final, board 1]RE[B+R]` +
	`;B[hh]BL[3590]N[Opening]TE[1];W[ig]AR[hh:jj]TR[aa]LB[ab:△];B[gj];W[hh]C[typo here];B[aa]C[after the typo];W[])`

func TestSGFKeepsWhatItOnlyCarries(t *testing.T) {
	record := throughGomoku(t, firstGame(t, richSGF))
	const want = "(;FF[4]GM[4]CA[UTF-8]SZ[15]PB[Mei]PW[Ivan]RE[B+R]BR[5d]TM[3600]GC[Final, board 1]\n" +
		";B[hh]N[Opening]BL[3590]TE[1];W[ig]LB[ab:△]TR[aa]AR[hh:jj];B[gj];W[hh]C[typo here];B[aa]C[after the typo];W[tt])\n"
	if got := exported(t, record, FormatSGF); got != want || record.Outcome() != game.BlackWon || len(record.Path(record.End)) != 3 {
		t.Errorf("wrote %s", got)
	}
	for format, want := range map[Format][]Loss{
		FormatLib: {LossMarks, LossNames, LossResult, LossProperties},
		FormatPos: {LossImpossible, LossComments, LossLabels, LossMarks, LossNames, LossResult, LossProperties},
	} {
		if got := Losses(record, format); !slices.Equal(got, want) {
			t.Errorf("%v loses %v", format, got)
		}
	}
	for symmetry := core.Symmetry(1); symmetry < 8; symmetry++ {
		turned := record.Clone()
		turned.Turn(symmetry)
		name := func(point string) string {
			p := symmetry.Apply(action(point).Point, 15)
			return string([]byte{byte('a' + p.X), byte('o' - p.Y)})
		}
		if got := exported(t, turned, FormatSGF); !strings.Contains(got, "TR["+name("a15")+"]AR[hh:"+name("j6")+"]") {
			t.Errorf("turned by %v: %s", symmetry, got)
		}
	}
}

func TestWhatWasCarriedGivesWayToAnEdit(t *testing.T) {
	record := firstGame(t, "(;RU[Renju]RE[B+1]GC[Old];B[hh])")
	check(t, record.Play(action("i9")))
	check(t, record.Judge(core.Standard))
	record.SetComment(game.Root, "New")
	if got := exported(t, record, FormatSGF); got != "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[standard]C[New]\n;B[hh];W[ig])\n" {
		t.Errorf("wrote %s", got)
	}
	record = firstGame(t, psqHead+"8,8,5\nA\nB\n-1\n1,Renju\n")
	check(t, record.Play(action("i9")))
	if got := exported(t, record, FormatPSQ); strings.Contains(got, "Renju") || !slices.Contains(Losses(record, FormatPSQ), LossProperties) {
		t.Errorf("wrote %q, losing %v", got, Losses(record, FormatPSQ))
	}
}

func TestFormatsThatAreOnlyReadKeepTheirDetails(t *testing.T) {
	for text, want := range map[string][]string{
		`<database><openings><opening id="17" name="Kagetsu"/></openings><players><player id="1" name="A" native_name="二号"/></players>` +
			`<games><game black="1" opening="17" btime="55"><move>h8</move></game></games></database>`: {"Kagetsu", "55", "二号"},
		"{[C5][A][B][未结束][2017.07.29 14:00 重庆];B(H,8)MARK[-2]}": {"[A][B][未结束][2017.07.29 14:00 重庆];", "-2"},
		"A\nB\n0,0,5\n15\n": {"15"},
	} {
		record := throughGomoku(t, firstGame(t, text))
		got := slices.Collect(record.Texts)
		if slices.ContainsFunc(want, func(value string) bool { return !slices.Contains(got, value) }) || !slices.Contains(Losses(record, FormatSGF), LossProperties) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestALibraryIsRenjuAndKeepsItsIllegalLines(t *testing.T) {
	const doubleThree = "\x78\x00\xE1\x00\x79\x00\xC1\x00\x6A\x00\xA1\x00\x5A\x00\x81\x00\x7A\x00"
	record := throughGomoku(t, firstGame(t, libHead+doubleThree+"\x7B\x00\x77\x40"))
	state, err := record.StateAt(record.End)
	if check(t, err); state.Result != (core.Result{Ending: core.ByFoul, Winner: core.White}) || state.Moves != 11 || state.Board.Stones() != 11 {
		t.Errorf("got %+v after %d moves", state.Result, state.Moves)
	}
}

func TestSwollenFilesAreRefused(t *testing.T) {
	const many = 5 << 20
	for name, parts := range map[string][3]string{
		"values":        {"(;B[hh]XX", "[]", ")"},
		"a comment":     {"(;B[hh]C[", "a", "])"},
		"empty nodes":   {"(;B[hh]", ";", ")"},
		"empty games":   {"", "(;C[])", ""},
		"rectangles":    {"(;B[hh]", ";AB[aa:oo]", ")"},
		"one line":      {"(;", "B[];W[];", ")"},
		"a repeat":      {"(;SZ[15]", "(;B[hh])", ")"},
		"labels":        {libHead + "\x78\x00", "\x01\xC3\x00\x01a\x00", ""},
		"a lib's line":  {libHead, "\x00\x00", ""},
		"a trailer":     {psqHead + "-1\n", "x\n", ""},
		"a psq's line":  {psqHead, "8,8\n", ""},
		"an XML tag":    {"<games><game ", `a="" `, "/></games>"},
		"empty XML":     {"<games>", "<game/>", "</games>"},
		"C5's one line": {"{C5;", "B(H,8)", "}"},
	} {
		_, err := loadNamed("", parts[0]+strings.Repeat(parts[1], many)+parts[2])
		want := FaultSwollen
		if strings.HasSuffix(name, "line") {
			want = FaultLongLine
		}
		t.Run(name, func(t *testing.T) { faultOf(t, err, want) })
	}
}
