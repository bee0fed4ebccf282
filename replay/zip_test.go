package replay

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gomoku/core/game"
)

// zipOf takes each member's name and then its content.
func zipOf(members ...string) string {
	var out bytes.Buffer
	packer := zip.NewWriter(&out)
	for member := range slices.Chunk(members, 2) {
		to, _ := packer.Create(member[0]) // a buffer takes everything
		_, _ = io.WriteString(to, member[1])
	}
	_ = packer.Close()
	return out.String()
}

func TestABadMemberIsNamedAndHidesNoOthers(t *testing.T) {
	data := zipOf("1.txt", "h8 i9", "cut.psq", psqHead+"8,8,0\n9,", "inner.zip", zipOf("a.txt", "h8"), "rotten.txt", "a1 a2 a3", "2.txt", "h8 19 j10")
	at := strings.Index(data, "rotten.txt") + len("rotten.txt") + 2
	file, err := loadNamed("", data[:at]+"\xFF"+data[at+1:])
	check(t, err)
	var named []string
	for _, warning := range file.Warnings {
		if _, explained := errors.AsType[*FileError](warning.Cause); warning.Kind == WarnBadMember && explained {
			named = append(named, warning.Text)
		}
	}
	if !slices.Equal(named, []string{"cut.psq", "inner.zip", "rotten.txt"}) || len(file.Games) != 2 || file.Games[1].Event != "2.txt" {
		t.Errorf("named %q, and listed %+v", named, file.Games)
	}
	if _, warnings := file.Game(1); len(warnings) != 1 || warnings[0].Kind != WarnUnreadMove {
		t.Errorf("the second game warns %v", warnings)
	}
}

func TestAZipWithoutGamesIsRefusedWithTheCause(t *testing.T) {
	_, err := loadNamed("", zipOf("letter.txt", "Dear Ann"))
	if got := faultOf(t, err, FaultForeign); !strings.Contains(got.Error(), "letter.txt") {
		t.Errorf("got %v", err)
	}
	_, err = loadNamed("", zipOf())
	faultOf(t, err, FaultEmpty)
	_, err = loadNamed("", zipOf("a.txt", "h8 i9")[:50])
	faultOf(t, err, FaultCutShort)
}

func TestASwollenZipIsReadOnlySoFar(t *testing.T) {
	members := []string{"first.txt", "h8 i9"}
	for i := range 200 {
		members = append(members, strconv.Itoa(i), strings.Repeat("no game here\n", 10_000))
	}
	file, err := loadNamed("", zipOf(members...))
	check(t, err)
	if last := file.Warnings[len(file.Warnings)-1]; len(file.Games) != 1 || len(file.Warnings) > 50 || !strings.Contains(last.String(), "more were not read") {
		t.Errorf("%d games and %d warnings, ending in %v", len(file.Games), len(file.Warnings), last)
	}
}

func TestCancellingStopsInTheMiddleOfAZip(t *testing.T) {
	var members []string
	for i := range 300 {
		members = append(members, strconv.Itoa(i), "h8 i9")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	furthest := 0.0
	_, err := LoadBytes(ctx, []byte(zipOf(members...)), LoadOptions{Progress: func(done float64) {
		if furthest = done; done > 0.3 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || furthest > 0.4 {
		t.Errorf("got %v at %v", err, furthest)
	}
}

func TestEachFormatForManyGamesGivesThemBackApart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games")
	rapid.Check(t, func(t *rapid.T) {
		records := rapid.SliceOfN(rapid.Custom(drawPlayed), 2, 4).Draw(t, "games")
		games := Games{len(records), func(_ context.Context, index int) (*game.Record, error) { return records[index], nil }}
		for _, format := range CollectionFormats() {
			check(t, ExportAll(context.Background(), path, games, format, nil))
			file, err := Load(context.Background(), path, LoadOptions{})
			if check(t, err); len(file.Games) != len(records) {
				t.Fatalf("%v: %d games of %d in %s", format, len(file.Games), len(records), contents(t, path))
			}
			for index, want := range records {
				got, _ := file.Game(index)
				if want.Outcome() == game.NoOutcome {
					got.Info.Stated = game.NoOutcome // a final five is noted
				}
				if format != FormatSGF && GameText(got) != GameText(want) {
					t.Fatalf("%v: %s came back as %s", format, GameText(want), GameText(got))
				}
			}
		}
	})
}

func TestTheFactsOfAGameWithNoMoveAreNoTablesHeading(t *testing.T) {
	file, err := loadNamed("", "9×9 [standard, pro opening, black resigns]\n5×5 b4 d1 [standard, white resigns]\n")
	if check(t, err); len(file.Games) != 2 {
		t.Errorf("%d games", len(file.Games))
	}
}
