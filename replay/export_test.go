package replay

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/replay/internal/formats"
)

// anyWords is text that is tidy, but full of what the formats use as signs.
var anyWords = rapid.Custom(func(t *rapid.T) string {
	word := rapid.OneOf(
		rapid.SampledFrom([]string{"]", `\`, "[x]", "(;B[aa])", "a:b", "<b>", "-1", "42", "h8", "黑胜", "許", "é", "Иван", "😀"}),
		rapid.StringMatching(`[\pL\pN]{1,6}`),
	)
	return strings.Join(rapid.SliceOfN(word, 0, 3).Draw(t, "words"), " ")
})

// drawHeld draws a game with everything that a format holds, and nothing else.
func drawHeld(t *rapid.T, format Format) *game.Record {
	held := func(part Loss) bool { return slices.Contains(holds[format], part) }
	record := game.New(game.Setup{Rules: core.Rules{Size: 15, Line: 5, Variant: core.Unjudged}, First: core.Black})
	if held(LossBoard) {
		record.Rules.Size = rapid.IntRange(5, core.MaxSize).Draw(t, "size")
	}
	if format == FormatLib {
		record.Rules.Variant, record.Rules.FoulsLose = core.Renju, true
	}
	if held(LossRule) {
		record.Rules.Variant = core.Variant(rapid.IntRange(0, int(core.CaroOverline)).Draw(t, "variant"))
		if record.Rules.Variant <= core.Unjudged {
			record.Rules.Line = rapid.IntRange(3, 5).Draw(t, "line")
		}
		record.First = rapid.SampledFrom([]core.Color{core.Black, core.White}).Draw(t, "first")
	}
	if held(LossDetails) {
		record.Info = game.Info{Title: anyWords.Draw(t, "title"), Event: anyWords.Draw(t, "event"), Date: "2026-03-14"}
	}
	if held(LossNames) {
		for seat := range record.Players {
			record.Players[seat].Name = anyWords.Draw(t, "name")
		}
	}
	for range rapid.IntRange(0, 60).Draw(t, "steps") {
		// A refused action changes nothing, so its error does not matter.
		switch step := rapid.IntRange(0, 9).Draw(t, "step"); {
		case step == 9 && held(LossPasses):
			_ = record.Play(action("pass"))
		case step == 8 && held(LossVariations):
			record.End = record.Parent(record.End)
		case step == 7 && held(LossComments):
			drawHeldNote(t, record, held(LossSetup))
		default:
			_ = record.Play(core.PlaceAt(drawPoint(t, record.Rules.Size)))
		}
	}
	if record.End = record.MainEnd(); held(LossResult) && formats.ShownOutcome(record) == game.NoOutcome {
		_ = record.Play(action(rapid.SampledFrom([]string{"resign A", "timeout B", "swap"}).Draw(t, "ending")))
	}
	return record
}

func drawHeldNote(t *rapid.T, record *game.Record, withSetup bool) {
	note, size := record.Note(record.End), record.Rules.Size
	note.Comment = strings.TrimSpace(anyWords.Draw(t, "title") + "\n" + anyWords.Draw(t, "comment"))
	note.Labels = []game.Label{{Point: drawPoint(t, size), Text: cmp.Or(anyWords.Draw(t, "label"), "△")}}
	// Set-up stones could spoil the moves that follow, and read as those of a variation's start after a pass.
	if _, more := record.Next(record.End); withSetup && !more && record.End != game.Root {
		note.Setup = []game.Stone{{Point: drawPoint(t, size), Color: anyColor.Draw(t, "stone")}}
		note.ToMove = anyColor.Draw(t, "to move")
	}
	record.SetNote(record.End, note)
}

func TestEachFormatGivesBackAllThatItHolds(t *testing.T) {
	for format, write := range writers {
		t.Run(format.String(), rapid.MakeCheck(func(t *rapid.T) {
			record := drawHeld(t, format)
			if losses := Losses(record, format); losses != nil {
				t.Fatalf("would lose %v", losses)
			}
			file, err := loadNamed("game"+format.Extension(), string(write(record)))
			check(t, err)
			got, warnings := file.Game(0)
			if file.Format != format || len(file.Games) != 1 || len(warnings)+len(file.Warnings) > 0 {
				t.Fatalf("read %d games as %v, with warnings %v %v", len(file.Games), file.Format, file.Warnings, warnings)
			}
			record.Info.Stated = got.Info.Stated // a final five is noted
			record.Info.Encoding = got.Info.Encoding
			sameGame(t, got, record)
		}))
	}
}

func TestWhateverIsExportedOpens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { exportsOpen(t, drawGame(t)) })
}

func TestExportWritesTheUsualForms(t *testing.T) {
	record := played(t, "h8", "i9", "resign A")
	record.Players[0].Name, record.Players[1].Name = "A]\nB", "8,8"
	for format, want := range map[Format]string{
		FormatSGF:  "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]PB[A\\] B]PW[8,8]RE[W+R]\n;B[hh];W[ig])\n",
		FormatPSQ:  "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-1 A] B\r\nhomo-2 8,8\r\n-1\r\n",
		FormatLib:  libHead + "\x00\x00\x78\x00\x69\x40",
		FormatPos:  "\x02\x70\x62",
		FormatText: "h8 i9 [freestyle, black resigns]\n",
	} {
		path := fileWith(t, "old")
		if check(t, Export(path, record, format)); contents(t, path) != want {
			t.Errorf("%v: wrote %q", format, contents(t, path))
		}
	}
}

func TestAnOpeningsChoicesLeaveTheStonesAndColours(t *testing.T) {
	record := game.New(game.Setup{Rules: core.Gomoku(15), Opening: opening.Swap, First: core.Black, Players: [2]game.Player{{Name: "A"}, {Name: "B"}}})
	for _, text := range []string{"h8", "i9", "j10", "swap", "a1", "b1"} {
		check(t, record.Play(action(text)))
	}
	record.End = record.Parent(record.End)
	file, err := loadNamed("", string(formats.WriteSGF(record)))
	if check(t, err); told(file, 0) != "freestyle B/A h8 i9 j10 a1" {
		t.Errorf("got %s", told(file, 0))
	}
	if got := Losses(record, FormatSGF); !slices.Equal(got, []Loss{LossTakenBack, LossOpening}) {
		t.Errorf("loses %v", got)
	}
}

func TestLossesNameWhatIsLeftOut(t *testing.T) {
	reviewed := firstGame(t, five)
	reviewed.Review = &game.Review{}
	for _, c := range []struct {
		record *game.Record
		format Format
		want   []Loss
	}{
		{sample(), FormatGomoku, nil},
		{sample(), FormatSGF, []Loss{LossTakenBack, LossClocks}},
		{sample(), FormatLib, []Loss{LossSetup, LossTurnOrder, LossTakenBack, LossRule, LossNames, LossClocks, LossDetails}},
		{firstGame(t, "(;RE[0];B[hh]C[x]LB[aa:A](;W[])(;W[aa]))"), FormatPSQ, []Loss{LossPasses, LossVariations, LossComments, LossLabels, LossResult}},
		{firstGame(t, five), FormatText, nil},
		{reviewed, FormatSGF, []Loss{LossReview}},
		{firstGame(t, "h8"+strings.Repeat(" pass", 255)), FormatPos, []Loss{LossPasses}},
		{firstGame(t, "19x19 h8"), FormatPos, []Loss{LossBoard}},
	} {
		if got := Losses(c.record, c.format); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.format, got, c.want)
		}
	}
}

func TestARefusedExportLeavesTheFile(t *testing.T) {
	path, illegal := fileWith(t, "old"), played(t, "h8")
	illegal.Add(illegal.End, action("h8"))
	faultOf(t, Export(path, illegal, FormatSGF), FaultIllegal)
	for _, format := range []Format{FormatLib, FormatRIF} {
		if err := Export(path, firstGame(t, "19x19 h8"), format); !errors.Is(err, ErrCannotHold) {
			t.Errorf("%v: got %v", format, err)
		}
	}
	if got := contents(t, path); got != "old" {
		t.Errorf("the old file became %q", got)
	}
}

func TestSuggestedNamesArePlain(t *testing.T) {
	record := played(t)
	record.Started = time.Date(2026, time.March, 14, 9, 30, 0, 0, time.UTC)
	record.Players[0].Name, record.Players[1].Name = "../小明\n", `C:\nul.`
	if got := SuggestName(record); got != "2026-03-14 09.30 小明 - C nul" {
		t.Errorf("got %q", got)
	}
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringN(0, 300, -1)
		record.Players[0].Name, record.Players[1].Name, record.Info.Date = text.Draw(t, "a"), text.Draw(t, "b"), text.Draw(t, "date")
		name := SuggestName(record)
		if !filepath.IsLocal(name) || len(name) > 240 || strings.ContainsAny(name, "/\\:*?\"<>|\n\x00\u202E") || strings.Trim(name, ". -") == "" {
			t.Fatalf("got %q", name)
		}
	})
}
