package replay

import (
	"slices"
	"strings"
	"testing"
)

const (
	nine    = "h8 h9 i8 i9 j8 j9 k8 k9 l8"
	nineWon = nine + " → black"
	four    = "h8 h9 i8 i9"
)

// rowsOf writes the nine moves by a pattern, in which N is the number, C the colour,
// M the point, L its letter, R its row, E an engine's move and P the player.
func rowsOf(pattern string) string {
	var text strings.Builder
	for i, name := range strings.Fields(nine) {
		text.WriteString(strings.NewReplacer(
			"‹N›", string(rune('1'+i)), "‹C›", []string{"Black", "White"}[i%2], "‹c›", []string{"B", "W"}[i%2], "‹M›", name, "‹U›", strings.ToUpper(name),
			"‹L›", name[:1], "‹R›", name[1:], "‹E›", string(rune('a'+i))+"2", "‹P›", []string{"Anna", "Tom"}[i%2], "‹色›", []string{"黑", "白"}[i%2],
		).Replace(pattern))
	}
	return text.String()
}

func diagramOf(rows ...string) string { return strings.Join(rows, "\n") + "\n" }

var typedCases = map[string][]readCase{
	"numbers and colours": {
		{rowsOf("‹c›‹N› ‹U› "), nineWon, 0},
		{rowsOf("‹c›‹N›:‹M›, "), nineWon, 0},
		{rowsOf("‹c›‹N›. ‹M›\n"), nineWon, 0},
		{rowsOf("‹c›‹N›‹U›"), nineWon, 0},
		{rowsOf("M‹N›: ‹M› "), nineWon, 0},
		{"B1 h8 W1 h9 B2 i8 W2 i9", four, 0},
		{"X1 h8 O2 h9 X3 i8 O4 i9", four, 0},
		{"P1: h8\nP2: h9\nP1: i8\nP2: i9", four, 0},
		{rowsOf("‹色›‹N› ‹U›，"), nineWon, 0},
		{rowsOf("第‹N›手：‹色›‹U›\n"), nineWon, 0},
		{rowsOf("Move ‹N›: ‹C› plays ‹M›\n"), nineWon, 0},
		{rowsOf("‹N›. ‹M› (‹C›)\n"), nineWon, 0},
		{rowsOf("‹N›,‹U›,‹C›\n"), nineWon, 0},
		{rowsOf("‹N› ‹c› ‹M›\n"), nineWon, 0},
		{rowsOf("#‹N› ‹M› "), nineWon, 0},
		{rowsOf("(‹N›) ‹M› "), nineWon, 0},
		{rowsOf("‹M›(‹N›) "), nineWon, 0},
		{rowsOf("‹N›\n‹M›\n"), nineWon, 0},
		{rowsOf("‹N› - ‹M›\n"), nineWon, 0},
		{rowsOf("‹N›-‹M› "), nineWon, 0},
		{rowsOf("- ‹M›\n"), nineWon, 0},
		{rowsOf("‹c›[‹M›];"), nineWon, 0},
		{rowsOf("‹c›‹M› "), nineWon, 0},
		{"①h8 ②h9 ③i8 ④i9", four, 0},
		{"１．Ｈ８　Ｈ９　２．Ｉ８　Ｉ９", four, 0},
		{"●h8 ○h9 ●i8 ○i9", four, 0},
		{"흑 h8 백 h9 흑 i8 백 i9", four, 0},
		{"1.h8 1...h9 2.i8 2… i9", four, 0},
		{"1. h8\n1... h9\n2. i8\n2... i9", four, 0},
		{"1. h8! h9?! 2. i8!? i9?? 3. j8+", four + " j8", 0},
		{"1. h8 h9 3. i8 i9", four, 0},
		{"0 h8\n1 h9\n2 i8\n3 i9", four, 0},
		{"1st h8, 2nd h9, 3rd i8, 4th i9", four, 0},
		{"1... h8 2. h9 i8", "white first h8 h9 i8", 0},
		{"White: h8\nBlack: h9\nWhite: i8", "white first h8 h9 i8", 0},
		{"White first\nh8 h9 i8", "white first h8 h9 i8", 0},
		{"1. h8 2. h9 4. i9 5. j8", "h8 h9", WarnOutOfOrder},
		{"1. h8 h9 2. i8 3. j8 j9", "h8 h9 i8", WarnOutOfOrder},
		{"B h8 W h9 W i9 B j8", "h8 h9", WarnOutOfOrder},
		{"12. h8 13. h9 14. i8", "h8 h9 i8", WarnLateStart},
		{"Black h8 h9 i8 i9 j8", four + " j8", 0},
		{"White h8 h9 i8 i9", four + " → white", WarnColourAsWinner},
	},
	"forums, mail and chats": {
		{"1. [b]h8[/b] h9 2. [color=red]i8[/color] i9", four, 0},
		{"h8 [b] h9 [w] i8 [b] i9 [w]", four, 0},
		{"From: Anna <a1@example.com>\nMessage-ID: <a1b2c3@example.com>\n\nthe moves: h8, h9, i8, i9.", four, 0},
		{"k9 — Today at 2:01 PM\nh8\ntom — Today at 2:02 PM\nh9\nk9 — Today at 2:03 PM\ni8\ntom — Today at 2:04 PM\ni9", four, 0},
		{"h8 0:01\nh9 0:02\ni8 0:03\ni9 0:04", four, 0},
		{"Anna: h8\nTom: ok h9\nAnna: hmm, i8 then\nTom: i9", "Anna/Tom " + four, 0},
		{"1. h8 h9\nThe usual start. 2. g8 is also played.\n2. i8 i9", four, WarnSkipped},
		{"1. h8 h9 2. i8 i9\nWas 2. i8 a mistake?", four, 0},
		{four + "\nP.S. I also looked at j8 j9 k8 afterwards.", four, WarnSkipped},
		{rowsOf("‹N›-й ход: ‹M›\n"), nineWon, 0},
		{"1er coup : h8\n2e coup : h9\n3e coup : i8\n4ème coup : i9", four, 0},
		{"第一手 H8\n第二手 H9\n第三手 I8\n第四手 I9", four, 0},
		{"第十九手 H8 第二十手 H9 第二十一手 I8", "h8 h9 i8", WarnLateStart},
		{`<p class="a1">h8&nbsp;h9 <span style="color:#a12">i8</span> i9</p>`, four, 0},
		{"h8 h9 ~~g8~~ i8 i9", "h8 h9{~~g8~~} i8 i9", WarnSkipped},
		{"h8 h9 i8\nPage 1 of 2\ni9 j8 j9\nPage 2 of 2", four + " j8 j9", WarnLinesJoined},
		{nine + "\nWinning line: h8 i8 j8 k8 l8", nineWon, WarnSkipped},
		{four + "\nI thought Black wins here", four, 0},
		{"Н8 Н9 е7 с9", "h8 h9 e7 c9", 0}, // in Cyrillic
		{"Black: Anna (1850)  White: Tom (1790)\n" + four, "Anna/Tom " + four, 0},
	},
	"several games": {
		{"Game 1\nh8 h9 i8\ni9 j8 j9\n\nGame 2\nh8 g7 g8\nf8 i7 i8", four + " j8 j9 | h8 g7 g8 f8 i7 i8", WarnLinesJoined},
		{"h8 h9 i8\ni9 j8 j9\n\nh8 g7 g8\nf8 i7", four + " j8 j9 | h8 g7 g8 f8 i7", WarnLinesJoined},
		{"h8 h9 i8\nh8 g7 g8\n\nh8 i9 j8", "h8 h9 i8 | h8 g7 g8 | h8 i9 j8", 0},
		{"No,Game 1,Game 2\n1,h8,h8\n2,h9,g7\n3,i8,g8\n4,i9,", four + " | h8 g7 g8", 0},
		{"Move,1,2,3\nBlack,h8,i8,j8\nWhite,h9,i9,", four + " j8", 0},
		{"Colour,1,2,3\nBlack,h8,h9,i8\nWhite,h8,g7,g8\nBlack,h8,i9,j8", "h8 h9 i8 | h8 g7 g8 | h8 i9 j8", 0},
		{"15×15 [standard, swap-first opening]\n15×15 h8 h9 i8 [caro]", "standard | caro h8 h9 i8", 0},
	},
	"stones by colour": {
		{"Black: h8, i8\nWhite: h9, i9", four, 0},
		{"White: h9 i9\nBlack: h8 i8 j8", four + " j8", 0},
		{"黑：H8 I8 J8；白：H9 I9", four + " j8", 0},
		{"Black stones: h8 i8\nWhite stones: h9 i9", four, 0},
		{"Black:\nh8 i8 j8\nWhite:\nh9 i9", four + " j8", 0},
		{"Black\nh8\ni8\n\nWhite\nh9\ni9", four, 0},
		{"Black\nWhite\nh8\nh9\ni8\ni9", four, 0},
		{`{"black": ["h8", "i8"], "white": ["h9", "i9"]}`, four, 0},
		{"X: h8 i8\nO: h9 i9", four, 0},
		{"Black: 1.h8 3.i8\nWhite: 2.h9 4.i9", four, 0},
		{"Black: h8 i8 j8\nWhite: h9", "{h8=black,i8=black,j8=black,h9=white}", 0},
		{"Black,h8,i8,j8\nWhite,h9,i9,j9", four + " j8 j9", WarnLinesJoined},
		{"Anna: h8 i8 j8\nTom: h9 i9 j9", "Anna/Tom " + four + " j8 j9", WarnLinesJoined},
	},
	"slips": {
		{"h8 h9 i8 19 j8 j9", "h8 h9 i8", WarnUnreadMove},
		{"h8 h9 i8 19", "h8 h9 i8", WarnUnreadMove},
		{"h8\nh9\ni8\n19\nj8", "h8 h9 i8", WarnUnreadMove},
		{"h8\nh9\ni8\niO\nj8", "h8 h9 i8", WarnUnreadMove},
		{"h8,h9,i8,i,j8", "h8 h9 i8", WarnUnreadMove},
		{"h8 h9 i8 i 9 j8", "h8 h9 i8", WarnUnreadMove},
		{"h8 h9 i8 9i j8", "h8 h9 i8", WarnUnreadMove},
		{"h8 h9 i8 ii9 j8", "h8 h9 i8", WarnUnreadMove},
		{"h8 h9 i8 i100 j8", "h8 h9 i8", WarnUnreadMove},
		{"h8 h9 i8 н7 j8", "h8 h9 i8", WarnUnreadMove},
		{"h8 h9 i8 ?? j8", "h8 h9 i8 j8", WarnSkipped},
		{"h8h9i8i9j1oj9", four, WarnUnreadMove},
		{"1. h8 h9 2. i8 19 3. j8 j9", "h8 h9 i8", WarnUnreadMove},
		{"1. h8 h9 2. 18 i9 3. j8 j9", "h8 h9", WarnUnreadMove},
		{"88 h9 i8 i9", "h9 i8 i9", WarnSkipped},
	},
	"remarks and variations": {
		{"h8 h9 (g8 was better) i8", "h8 h9{g8 was better} i8", 0},
		{"h8 h9 [not g8!] i8 {a1 a2\nlose} i9", "h8 h9{not g8!} i8{a1 a2\nlose} i9", 0},
		{"h8 h9（g8更好，真的）i8【好棋】", "h8 h9{g8更好，真的} i8{好棋}", 0},
		{"h8 # not g8\nh9 // beside h8\ni8", "h8{not g8} h9{beside h8} i8", 0},
		{"h8 h9 (if g8 black wins) i8", "h8 h9{if g8 black wins} i8", 0},
		{"1. h8 h9 2. i8 i9 (2... g8 3. j8) 3. j8", "h8 h9 i8 (i9 j8) (g8 j8)", 0},
		{"1. h8 2. h9 3. i8 (2. g7 3. g8 (3. f6)) 4. i9", "h8 (h9 i8 i9) (g7 (g8) (f6))", 0},
		{"1. h8 h9\n(1... g7 2. g8)\n2. i8", "h8 (h9 i8) (g7 g8)", 0},
		{"h8 h9 i8 (g8 g9) i9", "h8 h9 (i8 i9) (g8 g9)", 0},
		{"h8 h9 i8 (h8 g9) i9", "h8 h9 i8{h8 g9} i9", 0},
		{`h8 h9 <2. g8 g9> i8 "not g7" i9`, "h8 (h9 i8{not g7} i9) (g8 g9)", 0},
		{"h8 h9 (h9 i8 i9)", "h8{h9 i8 i9} h9", 0},
		{"(h8) (h9) (i8) (i9)", four, 0},
		{"[h8, h9, i8, i9]", four, 0},
		{"['h8', 'h9', 'i8', 'i9']", four, 0},
		{"h8 (h9) i8 (i9) j8 (j9) k8 (k9)", "(h8 (i8 (j8 (k8) (k9)) (j9)) (i9)) (h9)", WarnSkipped},
		{"h8 h9 (good i8 i9", "h8 h9{good i8 i9}", WarnSkipped},
		{four + ", g8 was better", four, WarnSkipped},
		{four + " g8 was better", four, WarnSkipped},
		{four + ". Better was g8 g9", four, WarnSkipped},
		{four + ", but White g8 would be better", four, WarnSkipped},
		{"1. h8 h9\n2. i8 i9 blocks g7\n3. j8", four + " j8", WarnSkipped},
		{"h8 h9\ni8 i9\nI feared g8 g9\nj8", four + " j8", WarnSkipped},
		{"h8 h9 nice move i8 i9", four, WarnSkipped},
		{"h8 then h9, then i8 and i9", four, 0},
	},
	"what only looks like a point": {
		{"2024-03-14T12:00:00Z, Anna (1850) vs Tom (2d)\n" + nine, nineWon, 0},
		{"R2D2 vs C3PO: " + nine, nineWon, 0},
		{"Black: Anna K9\nWhite: Tom (3d)\nDate: 14/03/2024\nOpening: D4\nTable: B2\nMoves: " + nine, "Anna K9/Tom " + nineWon, 0},
		{"Black: Anna, White: Tom\nRule: Renju\n" + four + "\nResult: White wins", "renju Anna/Tom " + four + " → white", 0},
		{"Opening D4: " + nine, nineWon, 0},
		{"Round 3, table B2\n" + nine, nineWon, 0},
		{"D4 " + nine, nineWon, WarnSkipped},
		{"Anna,Tom,D4," + nine, nineWon, 0},
		{rowsOf("‹N›. ‹M› 0:1‹N›\n"), nineWon, 0},
		{rowsOf("‹N›\t‹M›\t2‹N›\n"), nineWon, 0},
		{rowsOf("‹M› 3‹N› "), nineWon, 0},
		{rowsOf("‹M› ‹N›.5s +1‹N› 5‹N›%\n"), nineWon, 0},
		{"<p>h8 h9<br>i8 i9</p>", four, 0},
		{four + " White resigns", four + " resign B → black", 0},
		{"1. h8 h9 2. i8 resigns", "h8 h9 i8 resign B → black", 0},
	},
	"other ways to write a point": {
		{"8H, 9H, 8I, 9I", four, 0},
		{"1.8h 2.9h 3.8i 4.9i", four, 0},
		{"8H9H8I9I", four, 0},
		{rowsOf("‹L›,‹R›\n"), nineWon, 0},
		{rowsOf("‹N›;‹C›;‹L›;‹R›\n"), nineWon, 0},
		{"8 8\n9 8\n8 9\n9 9", four, WarnNumberedPoints},
		{"My game\n(8, 8), (9, 8), (8, 9), (9, 9)", four, WarnNumberedPoints},
		{"1. 7,7\n2. 8,7\n3. 7,8\n4. 8,8", four, WarnNumberedPoints},
		{"Anna\nTom\n1,8,8\n2,9,8\n3,8,9\n4,9,9", four, WarnNumberedPoints},
		{"0,0, 1,1, 0,3\n\n0,0, -1,-2", "h8 i7 h5 | h8 g10", WarnNumberedPoints},
		{"-9,0, 1,1", "20 b10 l9", WarnNumberedPoints},
	},
	"chat": {
		{rowsOf("[12:0‹N›] ‹P›: ‹M›\n"), "Anna/Tom " + nineWon, 0},
		{rowsOf("3/14/24, 9:0‹N› PM - ‹P›: ‹U›\n"), "Anna/Tom " + nineWon, 0},
		{rowsOf("12:0‹N› <‹P›> ‹M›\n"), "Anna/Tom " + nineWon, 0},
		{rowsOf("<‹P›> ‹M›\n"), "Anna/Tom " + nineWon, 0},
		{rowsOf("‹P› (1850): ‹M›\n"), "Anna/Tom " + nineWon, 0},
		{rowsOf("‹P› ‹M›\n"), "Anna/Tom " + nineWon, 0},
		{rowsOf("‹N›. ‹P›: ‹M›\n"), "Anna/Tom " + nineWon, 0},
		{rowsOf("‹P› plays ‹M›\n"), nineWon, 0},
		{rowsOf("‹P› — Today at 12:0‹N›\n‹M›\n"), nineWon, 0},
		{"Anna (White): h8\nTom (Black): h9\nAnna (White): i8", "Tom/Anna white first h8 h9 i8", 0},
		{"K9: h8\nR2D2: h9\nK9: i8\nR2D2: i9", "K9/R2D2 " + four, 0},
		{"小明：h8\n白云：h9\n小明：i8\n白云：i9", "小明/白云 " + four, 0},
		{"Anna: hi\nAnna: h8\nTom: h9 your turn :)\nAnna: draw?\nTom: no\nAnna: I play i8\nTom: i9\nTom: resign", "Anna/Tom " + four + " resign B → black", 0},
		{"Anna: h8\nTom: h9\nAnna: i8\nTom: I expected g8\nTom: i9", "Anna/Tom " + four, WarnSkipped},
		{"Anna: h8\nTom: h9\nEva: g8\nAnna: i8\nTom: i9", "Anna/Tom " + four, WarnSkipped},
		{"Anna: h8\nTom: h9\nTom: g9\nAnna: i8", "Anna/Tom h8 h9", WarnOutOfOrder},
	},
	"links": {
		{"https://www.gomocalc.com/#/h8h9i8i9", four, 0},
		{"Look at gomocalc.com/#/h8h9i8i9, it is mine", four, 0},
		{"[my game](https://www.gomocalc.com/#/h8h9i8i9)", four, 0},
		{"<https://renjuportal.com/board?mvs=77768786>", four, 0},
		{"https://example.org/b2/view?id=a1&moves=h8%2Ch9%2Ci8%2Ci9", four, 0},
		{"https://gomocalc.com/#/h8h9\nhttps://gomocalc.com/#/a1a2", "h8 h9 | a1 a2", 0},
	},
	"tables": {
		{"1\tH8\t4\tI9\n2\tH9\t5\tJ8\n3\tI8\t6", four + " j8", 0},
		{"1. h8 h9    3. j8 j9\n2. i8 i9    4. k8", four + " j8 j9 k8", 0},
		{"No,Move,No,Move\n1,h8,3,i8\n2,h9,4,i9", four, 0},
		{"No;Black;White;No;Black;White\n1;h8;h9;3;j8;\n2;i8;i9;4;;", four + " j8", 0},
		{"White,Black\nh9,h8\ni9,i8", four, 0},
		{"#  Black  White\n1  h8  h9\n2  i8  i9", four, 0},
		{"Engine best,MOVE,No\n" + rowsOf("‹E›,‹U›,‹N›\n"), nineWon, 0},
		{"Club night;;\n;;\nNr.;Zug;Bester Zug\n" + rowsOf("‹N›;\"‹U›\"; ‹E›\n;;\n"), nineWon, 0},
		{"手数\t颜色\t坐标\t推荐\n" + rowsOf("‹N›\t‹色›\t‹U›\t‹E›\n"), nineWon, 0},
		{"| Move | Player | Point | Hint |\n|---|---|---|---|\n" + rowsOf("| ‹N› | ‹P› | ‹M› | ‹E› |\n"), "Anna/Tom " + nineWon, 0},
		{"Ply,Recommended move,My move\n" + rowsOf("‹N›,‹E›,‹M›\n"), nineWon, 0},
		{"1,2,3,4\nh8,h9,i8,i9", four, 0},
		{"1,D4,H8H9I8I9\n2,I7,H8I9G7G9", four + " | h8 i9 g7 g9", WarnSkipped},
		{"9×9 [standard, pro opening]\n5×5 b4 d1 [standard, white resigns]", "9 standard | 5 standard b4 d1 resign B → black", 0},
		{"No Move Best\n" + rowsOf("‹N› ‹M› ‹E›\n"), nineWon, 0},
		{"Row,Column,Colour\n" + rowsOf("‹R›,‹L›,‹C›\n"), nineWon, 0},
		{"Move,Comment\nh8,\"centre, not g8\"\nh9,\ni8,\"two\nlines\"\nResult: draw,", "h8{centre, not g8} h9 i8{two\nlines} → draw", 0},
		{"Game,No,Move\n1,1,h8\n1,2,h9\n2,1,h8\n2,2,i9", "h8 h9 | h8 i9", 0},
		{"No,Move\n1,h8\n2,h9\n\nNo,Move\n1,g7\n2,i9", "h8 h9 | g7 i9", 0},
		{"No,Move\n2,h9\n1,h8\n4,i9\n3,i8", four, 0},
		{"No,Move\n4,i9\n3,i8\n2,h9\n1,h8", four, 0},
		{"No,Move\n1,h8\n2,19\n3,i8", "h8", WarnUnreadMove},
		{"No,Move\n1,h8\n2,\n3,i8", "h8", WarnOutOfOrder},
		{"Game 1\nno,x,y\n1,8,8\n2,8,9\n3,9,8\n4,9,9", four, WarnNumberedPoints},
		{"Vuoro,Siirto,Paras\n1,h8,g7\n2,h9,g9", "h8 g7 h9 g9", WarnSkipped},
		{"Opening;Moves;Winner;White;Black\nD4;h8 h9 i8;Tom;Tom;Anna\nI7;h8,i9;draw;;", "Anna/Tom h8 h9 i8 → white | h8 i9 → draw", 0},
		{"Black,Moves,Record\nAnna,4,h8h9i8i9", "Anna/ " + four, 0},
		{"Black,Opening,Moves\nAnna,D4,h8,h9,i8,i9", "Anna/ " + four, 0},
		{"Opening,Move 1,Move 2,Move 3,Move 4\nD4,h8,h9,i8,i9\nI7,h8,i9,g7,", four + " | h8 i9 g7", 0},
		{"h8,i9,g7,,\nj10,k11,j11,j12,\nc3,c4,d3,d4,e3", "h8 i9 g7 | j10 k11 j11 j12 | c3 c4 d3 d4 e3", 0},
		{"h8, i9, g7, , \nj10, k11, j11, j12, k10", "h8 i9 g7 | j10 k11 j11 j12 k10", 0},
		{"1.0\tH8\t3.0\tI8\n2.0\tH9\t4.0\tI9", four, 0},
		{"Game 1,\nno,x,y,\n1.0,８,8.0,\n2.0,8,9,", "h8 h9", WarnNumberedPoints},
		{"```csv\nBlack,White,Moves\nA,B,h8 h9\n```", "A/B h8 h9", 0},
		{"h8;i9;g7;;\nj10;k11;j11;j12;k10", "h8 i9 g7 | j10 k11 j11 j12 k10", 0},
		{"h8 h9 i8\ni9 j8 j9\nk8 k9 l8", nineWon, WarnLinesJoined},
	},
	"JSON and XML": {
		{`{"size": 19, "rule": "standard", "best": "g7", "moves": ["h8", "h9"], "winner": "white"}`, "19 standard h8 h9 → white", 0},
		{"Here it is:\n```json\n{\"best\": \"g7\", \"moves\": [\"h8\", \"h9\"]}\n```", "h8 h9", 0},
		{`["h8", "h9", "i8", "i9"]`, four, 0},
		{`[["h8", "h9", "i8"], ["h8", "i9", "g7"]]`, "h8 h9 i8 | h8 i9 g7", 0},
		{`{"moves": [["h8", "h9"], ["i8", "i9"]]}`, four, 0},
		{`{"games": [{"black": {"name": "Anna"}, "opening": "D4", "moves": "h8 h9"}, {"moves": "h8i9"}]}`, "Anna/ h8 h9 | h8 i9", 0},
		{"{\"moves\": \"h8 h9\"}\n{\"moves\": \"h8 i9\"}", "h8 h9 | h8 i9", 0},
		{`{"history": [{"n": 1, "color": "W", "move": "h8", "best": "g7"}, {"n": 2, "color": "B", "move": "h9", "comment": "hm"}]}`, "white first h8 h9{hm}", 0},
		{`[{"move": "h8", "pv": ["g7", "g8", "g9"]}, {"move": "h9", "analysis": {"moves": ["a1", "a2"]}}]`, "h8 h9", 0},
		{`{"moves": [{"X (human)": "H8"}, {"O (human)": "H9"}], "winner": "X"}`, "h8 h9 → black", 0},
		{`{"moves": [{"x": 7, "y": 7, "player": 1}, {"x": 7, "y": 8, "player": 2}]}`, "h8 h9", WarnNumberedPoints},
		{`{"moves": [[8, 8], [9, 8], [8, 9]]}`, "h8 h9 i8", WarnNumberedPoints},
		{`{"moves": ["h8", "19", "i8"]}`, "h8", WarnUnreadMove},
		{`{"moves": ["h8", null, "i8"]}`, "h8", WarnUnreadMove},
		{`{"moves": ["h8", "h9", "resign"]}`, "h8 h9 resign A → white", 0},
		{`<list><game><black>A</black><white>B</white><board>h8 h9 i8</board><moves>h8 h9</moves><winner>white</winner><winby>resign</winby></game></list>`, "A/B h8 h9 resign A → white", 0},
		{`<?xml version="1.0"?><game size="19" black="A"><move n="1">h8</move><move n="2">h9</move></game>`, "19 A/ h8 h9", 0},
		{`<record><moves><move col="H" row="8"/><move col="H" row="9"/></moves></record>`, "h8 h9", 0},
		{`<games><game moves="h8 h9 i8" opening="D4"/></games>`, "h8 h9 i8", 0},
	},
	"diagrams": {
		{diagramOf("  A B C D E", "5 . . . . .", "4 . . O . .", "3 . . X X .", "2 . . . . .", "1 . . . . ."), "5 {c4=white,c3=black,d3=black,white to move}", 0},
		{diagramOf("Black to play", "+-----+", "|.....|", "|..o..|", "|..xx.|", "|.....|", "|.....|", "+-----+"), "5 {c4=white,c3=black,d3=black,black to move}", 0},
		{diagramOf("1 ┌┬┬┬┐ 1", "2 ├●┼┼┤ 2", "3 ├┼○┼┤ 3", "4 ├┼┼┼┤ 4", "5 └┴┴┴┘ 5", "", "1. a1 a2"), "5 {b2=black,c3=white} a1 a2", 0},
		{diagramOf("X|O|.", "-+-+-", ".|X|.", "-+-+-", ".|.|O"), "3 {a3=black,b3=white,b2=black,c1=white}", 0},
		{diagramOf("b2 c3 a3", "X . O", ". X .", ". . ."), "3 b2 c3 a3", 0},
	},
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	for kind, cases := range typedCases {
		t.Run(kind, func(t *testing.T) {
			for _, c := range cases {
				c.check(t, FormatText)
			}
		})
	}
}

// check reads the case, and holds it to its games and its one kind of warning.
func (c readCase) check(t *testing.T, format Format) {
	t.Helper()
	file, err := loadNamed("", c.text)
	if err != nil {
		t.Errorf("%q: %v", c.text, err)
		return
	}
	var games []string
	warnings := slices.Clone(file.Warnings)
	for index := range file.Games {
		_, more := file.Game(index)
		games, warnings = append(games, told(file, index)), append(warnings, more...)
	}
	if got := strings.Join(games, " | "); got != c.want || file.Format != format {
		t.Errorf("%q:\n got %v %q\nwant %v %q", c.text, file.Format, got, format, c.want)
	}
	if (len(warnings) == 0) != (c.warning == 0) || slices.ContainsFunc(warnings, func(w Warning) bool { return w.Kind != c.warning }) {
		t.Errorf("%q: warned %q, want %q", c.text, warnings, warningTexts[c.warning])
	}
}

func TestWhatMightBeAMoveIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]Warning{
		"Club night\n\nh8 h9\ni8 19\nj8 j9":        {Kind: WarnUnreadMove, Line: 4, Text: "19"},
		"Title\nNo,Move\n1,h8\n\n2,h\n3,i8":        {Kind: WarnUnreadMove, Line: 5, Text: "h"},
		"{\"moves\": [\n\"h8\",\n\"8\",\n\"i8\"]}": {Kind: WarnUnreadMove, Line: 3, Text: "8"},
		"1. h8\n2. h9\n4. i9":                      {Kind: WarnOutOfOrder, Line: 3, Text: "4. i9"},
		"h8 h9 i8\nWhy not G8?":                    {Kind: WarnSkipped, Line: 2, Text: "G8"},
	} {
		file, err := loadNamed("", text)
		check(t, err)
		if _, warnings := file.Game(0); !slices.Equal(warnings, []Warning{want}) {
			t.Errorf("%q: warned %v, want %v", text, warnings, want)
		}
	}
}
