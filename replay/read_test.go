package replay

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
)

func loadNamed(name, text string) (*Collection, error) {
	return loadNamedIn(name, text, "")
}

func loadNamedIn(name, text string, encoding Encoding) (*Collection, error) {
	return load(context.Background(), bytes.NewReader([]byte(text)), len(text), name, LoadOptions{Encoding: encoding})
}

func firstGame(t failer, text string) *game.Record {
	t.Helper()
	file, err := loadNamed("", text)
	check(t, err)
	record, _ := file.Game(0)
	return record
}

// sketch writes a tree as "h8 (i9 j10) (h9)", with each note in braces.
func sketch(record *game.Record, id game.NodeID) string {
	words, note := []string{record.Action(id).String()}, record.Note(id)
	var parts []string
	for _, stone := range note.Setup {
		parts = append(parts, fmt.Sprintf("%v=%v", stone.Point, stone.Color))
	}
	if note.ToMove != core.Empty {
		parts = append(parts, note.ToMove.String()+" to move")
	}
	for _, label := range note.Shown() {
		parts = append(parts, fmt.Sprintf("%v:%s", label.Point, label.Text))
	}
	if note.Comment != "" {
		parts = append(parts, note.Comment)
	}
	if parts != nil {
		words[0] += "{" + strings.Join(parts, ",") + "}"
	}
	children := slices.Collect(record.Children(id))
	for _, child := range children {
		if len(children) == 1 {
			words = append(words, sketch(record, child))
		} else {
			words = append(words, "("+sketch(record, child)+")")
		}
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// told puts in a line whatever differs from a nameless, unjudged game on 15×15, and the tree.
func told(file *Collection, index int) string {
	record, _ := file.Game(index)
	summary, words := file.Games[index], []string{}
	if record.Rules.Size != 15 {
		words = append(words, fmt.Sprint(record.Rules.Size))
	}
	if record.Rules.Variant != core.Unjudged {
		words = append(words, record.Rules.Variant.String())
	}
	if summary.Black+summary.White != "" {
		words = append(words, summary.Black+"/"+summary.White)
	}
	if record.First == core.White {
		words = append(words, "white first")
	}
	if words = append(words, sketch(record, game.Root)); record.Outcome() != game.NoOutcome {
		words = append(words, "→", record.Outcome().String())
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

type readCase struct {
	text, want string // games are divided by " | "
	warning    WarningKind
}

const (
	five      = "a1 a2 b1 b2 c1 c2 d1 d2 e1"
	sgfFive   = ";B[ao];W[an];B[bo];W[bn];B[co];W[cn];B[do];W[dn];B[eo]"
	psqHead   = "Piskvorky 15x15, 11:11, 0\r\n"
	psqFive   = "1,15,0\n1,14,0\n2,15,0\n2,14,0\n3,15,0\n3,14,0\n4,15,0\n4,14,0\n5,15,0\n"
	libHead   = "\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF"
	seats     = "[Black \"One\"]\n[White \"Two\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n"
	rifTables = `<countries><country id="2" reversed="1"/></countries><rules><rule id="7" name="Yamaguchi"/></rules>` +
		`<players><player id="1" name="Ann" surname="A &amp; B"/><player id="2" name="Mei" surname="Li" country="2"/></players>` +
		`<tournaments><tournament id="3" name="Open" start="2020-01-02" rule="7"/></tournaments>`
	rifGames = `<games><game tournament="3" black="1" white="2" bresult="0" swap="R-"><move>h8 i9</move><info>Late.</info></game>` +
		`<game rule="99" bresult="0.5"><move/></game></games>`
	rifWant = "renju Ann A & B/Li Mei {Swaps: R-\nLate.} h8 i9 → white | → draw"
)

var readCases = map[Format][]readCase{
	FormatSGF: {
		{"(;GM[5];B[hh];W[ig];)---", "h8 i9", 0},
		{"Look: (;B[hh])\nand (; ) this\n(;SZ[20];B[tt];W[])", "h8 | 20 t1 pass", 0},
		{"(;SZ[19];B[tt];w[JJ])", "19 pass j10", 0},
		{`(;C[root]B[hh]W[ig]5A[gg][hh])`, "{root} h8 i9", 0},
		{"(;B[hh]C[a\\]b\\\\c\\\nd\be]LB[ig:A]LB[gg:x:y]TR[aa](;W[ig];C[more];B[jf])(;C[why];W[hg]))", "h8{a15:△,i9:A,g9:x:y,a]b\\cd\ne} (i9{more} j10) (h9{why})", 0},
		{"(;AB[aa:bb]AW[hh]PL[W];W[ig];AE[aa];W[aa])", "{a15=black,b15=black,a14=black,b14=black,h8=white,white to move} i9{a15=,white to move} a15", 0},
		{"(;PB[P]PW[Q](;W[hh])(;W[ig])(;B[aa]))", "P/Q white first (h8) (i9) (pass a15)", 0},
		{"(;SZ[15](;AB[aa];B[hh])(;AW[aa];B[hh]))", "(pass{a15=black,black to move} h8) (pass{a15=white,black to move} h8)", 0},
		{"(;QPR[hh,hg,jf]QSLW[ig];B[aa])", "h8 h9 j10 i9 a15", 0},
		{"(;RU[Soosyrv-8]RE[B+R];B[hh])(;RE[W+T];B[hh])(;RE[B+Draw])(;RE[白胜])(;RE[?])", "renju h8 resign B → black | h8 timeout A → white | → draw | → white | ", 0},
		{"(;RU[0]" + sgfFive + ")", "freestyle " + five + " → black", 0},
		{"(;RU[0]" + sgfFive + ";W[hh])", "freestyle " + five + " h8 → black", WarnIllegalMove},
		{"(;RU[0]RE[W+R]" + sgfFive + ";W[hh])", five + " h8 resign A → white", WarnRuleBroken},
		{"(;RU[0]" + sgfFive + "(;W[hh])(;W[aa]))", "freestyle " + five + " (h8) (a15) → black", 0},
		{"(;GN[Ann-Bo(B) : RIF rule];B[hh])", "renju h8", 0},
		{"(;RE[W+R]" + sgfFive + ")", five + " → black", WarnResultDiffers},
		{"(;RU[Renju];B[ao];W[hh];B[bo];W[hj];B[co];W[jh];B[eo];W[jj];B[fo];W[aa];B[do])", "renju a1 h8 b1 h6 c1 j8 e1 j6 f1 a15 d1 → white", 0},
		{"(;B[hh](;W[ig];B[hh];W[aa])(;W[hg]))", "h8 (i9 h8 a15) (h9)", WarnImpossibleMove},
		{"(;SZ[15:10];B[aa])", "a10", WarnNotSquare},
		{";B[hh];W[ig]\n", "h8 i9", 0},
		{"(;B[hh]LB[zz:A])", "h8", WarnSkipped},
		{"(;B[hh]);W[ig])", "h8 i9", WarnSkipped},
		{"(;B[hh]) and W[ig])", "h8", WarnSkipped},
		{"(;B[hh];W[hg](;B[ih];W[ig])(;B[aundefined]))", "h8 h9 i8 i9", WarnSkipped},
		{"(;B[hh];W[swap];W[hg];B[ih])", "h8 h9 i8", WarnSkipped},
		{"(;B[hh];W[zz];B[ih])(;B[aa])", "h8{black to move} i8 | a15", WarnSkipped},
		{"(;PB[Anna]\n---\n;B[hh] % ;W[hg]oops;B[ih])", "Anna/ h8 h9 i8", WarnSkipped},
		{"(\nTE[Cup]\nRE[黑胜]\nPB[甲]\n\n;B[hh];W[hg])", "甲/ h8 h9 → black", 0},
		{"(;B[hh]C[see [1] and [2], then this];W[hg])", "h8{see [1] and [2], then this} h9", 0},
		{"(;B[hh]C[good :);W[hg];B[ih;W[aa])", "h8{good :)} h9 i8 a15", WarnMended},
		{"(;B[hh]C[in C:\\];W[hg])", "h8{in C:]} h9", WarnMended},
		{"(;SZ[big];B[hh])", "h8", WarnSkipped},
		{"(;B[hh])(;SZ[52];B[zz](;W[aa]))(;B[aa])", "h8 | a15", WarnSkipped},
		{"(;B[hh]\n;W[i", "h8", WarnCutShort},
		{"(;B[hh])\n(;G", "h8", WarnCutShort},
		{"(;GM[4];B[hh]\n(;GM[4];B[aa])", "h8 | a15", WarnCutShort},
		{"(;N[Title]GC[About]C[Text];B[hh])", "{Title\nAbout\nText} h8", 0},
	},
	FormatPSQ: {
		{psqHead + "8,8,0\r\n9,7\r\n7up.exe\r\n42\r\n-1\r\n", "7up.exe/42 h8 i9", 0},
		{"Piskvorky 20x20, 0:1, 1\n1,1,0\nA\nB\n0\n", "20 B/A a20", 0},
		{"My game\n\nPiskvorky 15x15 , 0 - 0\n8;8;0\n\n9\t7\t0\n", "h8 i9", 0},
		{psqHead + psqFive + "A\nB\n-1\n2,Renju\n", "renju A/B " + five + " → black", 0},
		{psqHead + "8,8,0\nhomo-1 Mei Li\nHOMO-2\n-1\n", "Mei Li/ h8", 0},
		{psqHead + "8,8,0\n-1\n1,Renju\n", "renju h8", 0},
		{psqHead + psqFive + "8,8,0\n", five + " h8", 0},
		{psqHead + "0,0,1\n7,7,2\n", "a15 h8", 0},
		{psqHead + "8,8,0\n" + psqHead + "9,7,0\n", "h8 | i9", 0},
		{psqHead + "8,8,0\n8,8,0\n-1\n", "h8 h8", WarnImpossibleMove},
		{psqHead + "8,8,0\n0,0,0\n-1\n", "h8", WarnImpossibleMove},
		{psqHead + "8,8,0\n9,x,0\n7,7,0\n", "h8", WarnSkipped},
	},
	FormatRec: {
		{"A\r\nB\r\n0,0,5\r\n10,10,7\r\n0\r\n", "20 A/B a20 k10", 0},
		{"A\nB\n21,0,5\n", "22 A/B v22", 0},
	},
	FormatLib: {
		{libHead + "\x78\x00\x69\xC0\x68\x40", "renju h8 (i9) (h9)", 0},
		{libHead + "\x00\x08Top\bText\r\nmore\x00\x0A\x78\x00\x00\x00\x01\x00", "renju {Top\nText\nmore} h8 pass a15", 0},
		{libHead + "\x78\x00\x69\xC9\x00\x01hi\x00\x00a\x00\x68\x43\x00\x01\xCA\xA4\x00\x00\n", "renju h8{i9:a,h9:胜} i9{hi}", 0},
		{libHead + "\x78\x20p}\xE1\x00\x69\x80", "renju h8{påa} i9", 0},
		{libHead + "\x78\x80\x69\x40\x78\x00\x68\x40", "renju h8 (i9) (h9)", 0},
		{libHead + "\x00\x00\x00\xC0\x00\x00\x78\x40", "renju (pass) (pass h8)", 0},
		{"\x78\x00\x69\x40", "renju h8 i9", 0},
		{libHead + "\x78\x00\x78\x40", "renju h8 h8", WarnImpossibleMove},
		{libHead + "\x78\x80\x69\x80\x68\x00", "renju h8 i9 h9", WarnCutShort},
		{libHead + "\x78\x00\xFF\x00\x69\x40", "renju h8 pass i9", WarnSkipped},
		{libHead + "\x78\x40\x69\x40", "renju h8", WarnSkipped},
	},
	FormatPos: {
		{"\x03\x70\xF0\x00", "h8 pass a15", 0},
		{"\x00", "", 0},
		{"\x02\x70\x70", "h8 h8", WarnImpossibleMove},
	},
	FormatRIF: {
		{`<?xml version="1.0"?><database>` + rifTables + rifGames + `</database>`, rifWant, 0},
		{`<database>` + rifGames + rifTables + `</database>`, rifWant, 0},
		{`<games><game><black>anna</black><white>tom</white><moves>h8 h9</moves><winner>white</winner></game></games>`, "anna/tom h8 h9 → white", 0},
		{`<database><rules><rule id="1" name="Classic" category="1"/><rule id="2" name="Gomoku - Swap" category="2"/></rules>` +
			`<games><game rule="1"><move>h8</move></game><game rule="2"><move>h8</move></game></games></database>`, "renju h8 | standard h8", 0},
		{`<games><game><move>h8 ?? i9</move></game></games>`, "h8", WarnSkipped},
	},
	FormatPlayOK: {
		{seats + "1. a1 b2 2. c3 black 3.\nd4 1-0", "standard Two/One a1 b2 c3 d4 → white", 0},
		{seats + "1. a1 b2 2. c3 white 3. -- d4 4. -- e5 1-0", "standard One/Two a1 b2 c3 d4 e5 → black", 0},
		{seats + "1. a1 b2 2. c3 d4 3. e5 -- 4. black f6 1-0", "standard One/Two a1 b2 c3 d4 e5 f6 → black", 0},
		{seats + "1. a1 b2 2. c3 d4 3. e5 -- 4. white -- 5. f6 1-0", "standard Two/One a1 b2 c3 d4 e5 f6 → white", 0},
		{seats + "1. a1 b2 2. c3 1-0", "standard a1 b2 c3", 0},
		{`See [Black "A"] [White "B"] 1. h8 1/2-1/2 gg [Black "C"] 1. i9 0-1`, "A/B h8 → draw | C/ i9 → white", 0},
		{seats + "1. a1 b2 2. c3 white 3. -- d4 ", "standard One/Two a1 b2 c3 d4 → black", WarnCutShort},
		{`[Black "A"] 1. h8! i9 {not g7} 2. j10 (2. g8 g9) h9 *`, "A/ h8 i9{not g7} (j10 h9) (g8 g9)", 0},
		{"[Black \"A\"]\n1. h8 $1 i9 ; or else h9\n2. j10 {a long,\nlong wait} g7", "A/ h8 i9{or else h9} j10{a long, long wait} g7", 0},
		{`[Black "A"] h8; i9; j10 *`, "A/ h8 i9 j10", 0},
		{`[Black "A"] 1. h8 i9 {never closed 2. j10 *`, "A/ h8 i9", WarnSkipped},
		{`[Black "A"] 1. h8 i9 2. j10 19 *`, "A/ h8 i9 j10", WarnSkipped},
		{"look https://www.playok.com/p/?g=gm+h8i9j10#3 nice", "h8 i9 j10", 0},
		{"playok.com/p/?g=gm." + base64.StdEncoding.EncodeToString([]byte(seats+"1. a1 b2 2. c3 black 1-0")), "standard Two/One a1 b2 c3 → white", 0},
	},
	FormatC5: {
		{"{[C5][甲队][乙队][后手胜][2017.07.29 14:00 重庆][决赛];B(H,8)MARK[1];W(I,9)}", "renju 甲队/乙队 h8 i9 → white", 0},
		{"{[C5][A][B]平局;B(H,8);}\n{C5;B(A,15)}", "renju A/B h8 → draw | renju a15", 0},
		{"B(H,8);W(I,9)", "renju h8 i9", 0},
		{"｛［Ｃ５］［Ａ］［Ｂ］；Ｂ（Ｈ，８）；Ｗ（Ｉ，９）｝", "renju A/B h8 i9", 0},
	},
	FormatSav: {
		{"15\r\n15\r\n3\r\n7 7\r\n6 8\r\n0 0\r\n", "h8 i9 a15", 0},
		{"20\n20\n0\n", "20", 0},
		{"15\n15\n3\n7 7\n6 8", "h8 i9", WarnCutShort},
		{"15\n15\n3\n7 7\n6\n5 5", "h8", WarnUnreadMove},
	},
	FormatBDT: {
		{"Open=[Ann,Li, Mei,-,8899001F,?,?,Late, again]\n\n=[,,=,,,,]", "Ann/Li, Mei {Late, again} h8 i9 pass a15 → white | → draw", 0},
		{"My games\nA=[B,C,+,88a,?,?,]", "B/C h8 → black", WarnUnreadMove},
		{"A=[B,C,+,88,?,?,]\nA=[B,C,+,8x,?,?,]", "B/C h8 → black", WarnSkipped},
	},
	FormatZip: {
		{zipOf("a/", "", "a/1.sgf", "(;B[hh])(;B[aa])", "__MACOSX/._1.sgf", "\x00", "2.txt.gz", gzipped("h8 i9")), "h8 | a15 | h8 i9", 0},
		{zipOf("photo.png", "\x89PNG\x00", "1.gomoku", shortest+`"moves":[{"do":"h8"}]}`), "freestyle h8", WarnBadMember},
	},
	FormatText: {
		{"H8I9J10", "h8 i9 j10", 0},
		{"Ｈ８，ｉ９、Ｊ１０", "h8 i9 j10", 0},
		{"h8-i9 -> j10;g7/PASS|h9\th10_a1", "h8 i9 j10 g7 pass h9 h10 a1", 0},
		{"The D4 opening, round 2\n\n1. h8 i9\n\n2. j10 g7 3.\nh9 h10 1-0\nThanks!", "h8 i9 j10 g7 h9 h10", 0},
		{"1) h8\n2) i9 a good move\n3) j10", "h8 i9 j10", 0},
		{"1.h8 2.i9 3.j10\n4.g7 5.h9\n1.h8 2.h9", "h8 i9 j10 g7 h9 | h8 h9", 0},
		{"1.h82.i93.j104.g7", "h8 i9 j10 g7", 0},
		{"1. h8 i9 j10\n2. g7 h9 a1", "h8 i9 j10 | g7 h9 a1", 0},
		{"Game 1: h8 i9 j10\nGame 2: h8 h9 h10", "h8 i9 j10 | h8 h9 h10", 0},
		{"h8\ni9\n\nj10\n", "h8 i9 j10", 0},
		{"h8 i9\nj10 g7\nh8 h9\n", "h8 i9 j10 g7 | h8 h9", 0},
		{"h8 i9 j10,\ng7 h9 h10", "h8 i9 j10 g7 h9 h10", 0},
		{"Black: h8\nWhite: i9\nBlack: j10", "h8 i9 j10", 0},
		{"black h8 white i9 black j10", "h8 i9 j10", 0},
		{"我下了这盘棋：黑h8白i9黑j10，白胜", "h8 i9 j10 → white", 0},
		{"white h8 i9 j10\nunknown h8 h9 h10\ndraw h8 g7 a1", "h8 i9 j10 → white | h8 h9 h10 | h8 g7 a1 → draw", 0},
		{"What do you think of h8 i9 j10? See https://example.org/a1b2", "h8 i9 j10", 0},
		{five, five + " → black", 0},
		{five + " e2", five + " e2", 0},
		{"h8 i9 j10\nq3 a1 a2", "20 h8 i9 j10 | 20 q3 a1 a2", 0},
		{"19x19\nj10 p4", "19 j10 p4", 0},
		{"(H,8) i-9, j 10", "h8 i9 j10", 0},
		{"Black played h8, then White played i9, and Black j10.", "h8 i9 j10", 0},
		{"Groups A1 B2\nh8 i9 j10", "h8 i9 j10", WarnSkipped},
		{"hhhgjf", "h8 h9 j10", 0},
		{"h8{a1}{b2}", "{a1=black,b2=white} h8", 0},
		{"h8 j9 p15", "h8 i9 o15", WarnNoLetterI},
		{"h8 i9 j10 g7 h9 h10\ng8 i8 a1", "h8 i9 j10 g7 h9 h10 g8 i8 a1", WarnLinesJoined},
		{"h8 i9 h8 j10", "h8 i9 h8 j10", WarnImpossibleMove},
		{"h8 i9 j99", "h8 i9", WarnImpossibleMove},
		{"h8 i9 j10 and then maybe g7", "h8 i9 j10", WarnSkipped},
		{"h8 i9 j1o g7 h9", "h8 i9", WarnUnreadMove},
	},
}

func TestEachFormatIsRecognisedAndRead(t *testing.T) {
	for format, cases := range readCases {
		for _, c := range cases {
			c.check(t, format)
		}
	}
}

func TestTheJudgesFileNameTellsTheWinner(t *testing.T) {
	const trailer = "A\nB\n-1\n1,Renju\n"
	for _, c := range []struct {
		name, text string
		want       game.Outcome
	}{
		{"3_1_0_2.psq", psqHead + "8,8,0\n" + trailer, game.WhiteWon},
		{"3_1_0_0.PSQ", psqHead + "8,8,0\n" + trailer, game.Drawn},
		{"3_1_0_2.psq", psqHead + psqFive + trailer, game.BlackWon},
		{"0x1-30_1.psq", psqHead + "8,8,0\n" + trailer, game.NoOutcome},
		{"2026_03_14_1.psq", "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n", game.NoOutcome},
	} {
		file, err := loadNamed(c.name, c.text)
		check(t, err)
		if record, _ := file.Game(0); record.Outcome() != c.want || file.Games[0].Outcome != c.want {
			t.Errorf("%s: got %q, listed as %q, want %q", c.name, record.Outcome(), file.Games[0].Outcome, c.want)
		}
	}
}

func TestDetailsAreKept(t *testing.T) {
	for text, want := range map[string]game.Info{
		"(;GN[T]EV[E]PC[P]RO[1]DT[2024年4月5日]RU[RIF]RE[0])":                    {Title: "T", Event: "E", Site: "P", Round: "1", Date: "2024-04-05", Rule: "RIF", Stated: game.Drawn},
		"{[C5][A][B][][2017.07.29 14:00 重庆][决赛];B(H,8)}":                      {Event: "决赛", Site: "重庆", Date: "2017-07-29"},
		`[Event "?"] [Site "PlayOK"] [Date "2021.03.05"] [Round "-"] 1. h8 *`: {Site: "PlayOK", Date: "2021-03-05"},
		"<database>" + rifTables + rifGames + "</database>":                   {Event: "Open", Date: "2020-01-02", Rule: "Yamaguchi", Stated: game.WhiteWon},
		"Club night\nh8 i9": {Title: "Club night"},
	} {
		if got := firstGame(t, text).Info; got != want {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}
