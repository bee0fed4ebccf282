package layering

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

// A layer may import itself and those of a lower rank. The root folder is "main".
var ranks = map[string]int{"assets": 1, "core": 2, "ai": 3, "replay": 4, "gui": 5, "main": 6}

func layerOf(file string) string {
	if top, _, inFolder := strings.Cut(file, "/"); inFolder {
		return top
	}
	return "main"
}

// objection says why a file may not have an import, or returns "".
func objection(file, imported string) string {
	layer := layerOf(file)
	rank := ranks[layer]
	if strings.Contains(file, "/cmd/") {
		rank = max(rank, ranks["replay"])
	}
	host, rest, _ := strings.Cut(imported, "/")
	ours, library := host == "gomoku", strings.Contains(host, ".")
	target, shipped := layerOf(rest+"/"), !strings.HasSuffix(file, "_test.go")
	switch {
	case ours && ranks[target] > rank:
		return "imports point from gui to replay to ai to core"
	case (host == "fyne.io" || imported == "C") && rank < ranks["gui"]:
		return "only gui and main.go use Fyne or cgo"
	case shipped && library && rank <= ranks["core"]:
		return layer + " uses only the standard library"
	case shipped && ours && path.Dir(file) == "core":
		return "package core is the lowest of all"
	case shipped && ours && path.Dir(file) == "ai/engine" && target != "core":
		return "the Engine interface needs only core"
	}
	return ""
}

// The files are parsed, not built, so that those of every system are checked.
func TestImportsPointOneWay(t *testing.T) {
	project, seen := os.DirFS("../../.."), map[string]bool{}
	err := fs.WalkDir(project, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "testdata" || file == "vendor"):
			return fs.SkipDir
		case path.Ext(file) != ".go":
			return nil
		}
		seen[layerOf(file)] = true
		if ranks[layerOf(file)] == 0 {
			t.Errorf("%s is outside the project's five folders", file)
			return nil
		}
		source, err := fs.ReadFile(project, file)
		if err != nil {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			if why := objection(file, strings.Trim(spec.Path.Value, "\"`")); why != "" {
				t.Errorf("%s imports %s: %s", file, spec.Path.Value, why)
			}
		}
		return nil
	})
	if err != nil || !seen["core"] || !seen["gui"] {
		t.Errorf("read only %v: %v", seen, err)
	}
}

func TestTheCheckTellsRightFromWrong(t *testing.T) {
	for _, c := range []struct {
		file, imported string
		allowed        bool
	}{
		{"main.go", "fyne.io/fyne/v2/app", true},
		{"ai/cmd/lab/main.go", "gomoku/replay", true},
		{"core/a_test.go", "pgregory.net/rapid", true},
		{"ai/a.go", "gomoku/assets", true},
		{"ai/a.go", "gomoku/replay", false},
		{"replay/cmd/convert/main.go", "gomoku/gui", false},
		{"replay/a.go", "fyne.io/fyne/v2", false},
		{"ai/a.go", "C", false},
		{"core/game/a.go", "golang.org/x/text", false},
		{"core/a.go", "gomoku/core/game", false},
		{"assets/a.go", "gomoku/core", false},
		{"ai/engine/a.go", "gomoku/ai/internal/search", false},
	} {
		if why := objection(c.file, c.imported); (why == "") != c.allowed {
			t.Errorf("%s importing %s: objection %q", c.file, c.imported, why)
		}
	}
}
