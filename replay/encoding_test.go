package replay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gomoku/core/game"
	"gomoku/replay/internal/charset"
	"gomoku/replay/internal/formats"
)

func encoded(set charset.Charset, text string) string { return string(set.Encode(text)) }

func loadIn(t failer, encoding Encoding, text string) (*Collection, *game.Record) {
	t.Helper()
	file, err := loadNamedIn("", text, encoding)
	check(t, err)
	record, _ := file.Game(0)
	return file, record
}

// libWith is a library whose root has a comment, and whose one move is h8.
func libWith(comment string) string {
	return libHead + "\x00\x08" + comment + "\x00\x00"[:2-len(comment)%2] + "\x78\x40"
}

func TestTextIsReadInTheEncodingThatIsDeclared(t *testing.T) {
	for _, c := range []struct {
		set            charset.Charset
		declared, text string
	}{
		{charset.UTF8, "", "黑棋必胜"},
		{charset.UTF8, "no such thing", "黑棋必胜"},
		{charset.GBK, "gb2312", "这里应该先活三，再冲四"},
		{charset.Big5, "big5", "許功蓋也"},
		{charset.ShiftJIS, "Shift_JIS", "表の三を止める"},
		{charset.EUCJP, "EUC-JP", "先手の人"},
		{"ISO-2022-JP", "ISO-2022-JP", "先手の人"},
		{charset.KOI8R, "KOI8-R", "Первый игрок"},
		{charset.Western, "ISO-8859-1", "Ã©"},
		{charset.UTF16LE, "UTF-8", "黑棋"},
		{charset.UTF16BE, "", "黑棋"},
	} {
		data := encoded(c.set, "(;C["+c.text+"]CA["+c.declared+"];B[hh])")
		for _, form := range []string{data, gzipped(data)} {
			if file, _ := loadIn(t, "", form); told(file, 0) != "{"+c.text+"} h8" || file.Encoding != Encoding(c.set) || file.Warnings != nil {
				t.Errorf("%s in %s: got %s in %s, %v", c.text, c.set, told(file, 0), file.Encoding, file.Warnings)
			}
		}
	}
	for _, text := range []string{
		`<?xml version="1.0" encoding="GBK"?><games><game><info>` + encoded(charset.GBK, "天元") + "</info></game></games>",
		libWith(encoded(charset.GBK, "天元")),
		libWith(charset.Mark + "天元"),
		charset.Mark + "(;CA[Big5]C[天元])",
	} {
		if _, record := loadIn(t, "", text); record.Note(game.Root).Comment != "天元" {
			t.Errorf("%q: got %q", text, record.Note(game.Root).Comment)
		}
	}
	file, _ := loadIn(t, "", "(;CA[Big5]C["+encoded(charset.Big5, "黑勝")+"])(;CA[UTF-8]C[黑胜])")
	if got := told(file, 0) + told(file, 1); got != "{黑勝}{黑胜}" {
		t.Errorf("each game's own encoding: got %s", got)
	}
}

func TestAChosenEncodingOverrulesTheFile(t *testing.T) {
	name := encoded(charset.EUCKR, "오목")
	for _, text := range []string{
		"(;CA[GBK]C[" + name + "])", libWith(name), "<games><game><info>" + name + "</info></game></games>",
		shortest + `"root":{"comment":"` + name + `"},"moves":[]}`,
	} {
		if file, record := loadIn(t, "euc-kr", text); record.Note(game.Root).Comment != "오목" || file.Encoding != "EUC-KR" {
			t.Errorf("%q: got %q in %s", text, record.Note(game.Root).Comment, file.Encoding)
		}
	}
	for _, encoding := range Encodings() {
		if file, _ := loadIn(t, encoding, encoded(charset.Charset(encoding), "h8 i9")); file.Encoding != encoding || file.Games[0].Moves != 2 {
			t.Errorf("%s: got %+v", encoding, file)
		}
	}
	if _, err := loadNamedIn("", "h8", "Morse"); !errors.Is(err, ErrEncoding) {
		t.Errorf("got %v", err)
	}
}

func TestSecondBytesThatLookLikeSignsCostNoMove(t *testing.T) {
	signs := strings.NewReplacer(`\`, `\\`, `]`, `\]`)
	for set, texts := range map[charset.Charset][]string{
		charset.Big5:     {"因為黑棋也可以", "也", "許功蓋", "功]也", `(也)許\`, "也;B"},
		charset.ShiftJIS: {"追い詰めが可能", "ゾｱ表", "評価]"},
		charset.GBK:      {"誠", "猏乚黑", "黑]"},
	} {
		for _, text := range texts {
			// Some writers escape the characters, and some the bytes.
			for _, value := range []string{encoded(set, signs.Replace(text)), signs.Replace(encoded(set, text))} {
				for _, declared := range []string{string(set), ""} {
					sgf := "(;PB[" + value + "]CA[" + declared + "];B[hh]C[" + value + "];W[hg]C[" + value + "])"
					_, record := loadIn(t, "", sgf)
					check(t, Reread(record, Encoding(set)))
					if got, want := sketch(record, game.Root), fmt.Sprintf("h8{%s} h9{%[1]s}", text); got != want || record.Players[0].Name != text {
						t.Errorf("%q: got %s, want %s", sgf, got, want)
					}
				}
			}
		}
	}
}

func TestBytesThatDoNotFitSurviveEveryFormat(t *testing.T) {
	const text = "許功蓋，黑勝也"
	big5 := encoded(charset.Big5, text)
	for name, c := range map[string]struct {
		file    string
		assumed Encoding
		via     []Format
	}{
		"SGF": {"(;C[" + big5 + "];B[hh])", "UTF-8", []Format{FormatGomoku, FormatSGF, FormatLib}},
		"lib": {libWith(big5), "GBK", []Format{FormatGomoku, FormatSGF, FormatLib}},
		"psq": {psqHead + "8,8,0\r\n" + big5 + "\r\nB\r\n-1\r\n", "UTF-8", []Format{FormatGomoku, FormatSGF, FormatPSQ}},
		"RIF": {"<games><game><info>" + big5 + "</info><move>h8</move></game></games>", "UTF-8", []Format{FormatGomoku, FormatSGF}},
	} {
		file, record := loadIn(t, "", c.file)
		if len(file.Warnings) != 1 || file.Warnings[0].Text != string(c.assumed) || !strings.Contains(file.Warnings[0].String(), "-encoding") {
			t.Errorf("%s: warned %v", name, file.Warnings)
		}
		if preview, misfits := file.Sample().In("Big5"); misfits > 0 || !slices.Equal(preview, []string{text}) {
			t.Errorf("%s: the preview is %q", name, preview)
		}
		for _, format := range c.via {
			path := fileWith(t, "")
			check(t, Export(path, record, format))
			if unread, _ := loadIn(t, "", contents(t, path)); len(unread.Warnings) != 1 || slices.Contains(Losses(record, format), LossText) {
				t.Errorf("%s as %v: warned %v", name, format, unread.Warnings)
			}
			again, read := loadIn(t, "Big5", contents(t, path))
			if !slices.Contains(slices.Collect(read.Texts), text) || again.Warnings != nil || again.Games[0].Moves != 1 {
				t.Errorf("%s as %v: got %s, %v", name, format, told(again, 0), again.Warnings)
			}
		}
	}
}

func TestRereadingSparesWhatWasTyped(t *testing.T) {
	_, record := loadIn(t, "", "(;C["+encoded(charset.GBK, "天元")+"];B[hh]C["+encoded(charset.GBK, "胜")+"];W[hg])")
	record.SetComment(game.Root, record.Note(game.Root).Comment+"\n好棋")
	record.SetComment(record.End, "妙手")
	record.Players[0].Name = "小明"
	check(t, Reread(record, "GBK"))
	if got := sketch(record, game.Root); got != "{天元\n好棋} h8{胜} h9{妙手}" || record.Players[0].Name != "小明" || record.Info.Unread {
		t.Errorf("got %s, %+v", got, record.Info)
	}
}

func TestRereadingSparesTypedDetailsAlsoAfterSaving(t *testing.T) {
	frozen, err := Open("testdata/version2-typed.gomoku")
	check(t, err)
	typed := played(t, "h8")
	typed.Info.Encoding, typed.Info.Site = "GBK", "中山"
	typed.Amend(game.Details{}, game.Details{Title: "天元", Event: "名人", Date: "三月", Names: [2]string{"小明"}})
	typed.SetPlayers([2]game.Player{{Name: "小明"}, {Name: "王"}})
	for _, record := range []*game.Record{frozen, throughGomoku(t, typed)} {
		want := typed.Details()
		check(t, Reread(record, "Big5"))
		if got := record.Details(); got != want || record.Info.Site == "中山" {
			t.Errorf("got %+v at %q", got, record.Info.Site)
		}
	}
}

func TestALibraryGoesBackOutInItsEncoding(t *testing.T) {
	for set, text := range map[charset.Charset]string{charset.Big5: "黑勝", charset.Cyrillic: "Победа", charset.GBK: "黑胜"} {
		lib := libWith(encoded(set, text))
		_, record := loadIn(t, Encoding(set), lib)
		record = throughGomoku(t, record)
		if got := string(formats.WriteLib(record)); got != lib || Losses(record, FormatLib) != nil {
			t.Errorf("%s: wrote %q", set, got)
		}
		if record.SetComment(record.End, "오목"); !slices.Equal(Losses(record, FormatLib), []Loss{LossText}) {
			t.Errorf("%s: loses %v", set, Losses(record, FormatLib))
		}
	}
}

func TestAChoiceOfEncodingFollowsItsFile(t *testing.T) {
	dir := t.TempDir()
	choices := EncodingChoices{filepath.Join(dir, "data")}
	write := func(name, text string) string {
		path := filepath.Join(dir, name)
		check(t, os.WriteFile(path, []byte(text), 0o600))
		return path
	}
	check(t, choices.Remember(write("a.sgf", "one"), "GBK"))
	check(t, choices.Remember(write("a.sgf", "one"), "Big5"))
	check(t, choices.Remember(write("b.lib", "two"), "EUC-KR"))
	for path, want := range map[string]Encoding{
		write("moved.sgf", "one"): "Big5", write("a.sgf", "replaced"): "", write("b.lib", "edited"): "EUC-KR", write("c.lib", "other"): "",
	} {
		if got := choices.For(path); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
	_, record := loadIn(t, "Big5", libWith(encoded(charset.Big5, "黑勝")))
	copied := write("copy.lib", exported(t, record, FormatLib))
	if check(t, choices.Exported(copied, record, FormatLib)); choices.For(copied) != "Big5" {
		t.Errorf("an exported library opens in %q", choices.For(copied))
	}
	full := strings.Repeat(`{"path":"x","content":"y","encoding":"GBK"},`, 2*maxChoices)
	write(filepath.Join("data", choicesName), `{"version":1,"files":[`+full+`{}]}`)
	if check(t, choices.Remember(write("d.sgf", "new"), "GBK")); len(choices.read()) != maxChoices {
		t.Errorf("%d choices are kept", len(choices.read()))
	}
}
