package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var placeholder = regexp.MustCompile(`\{[a-z]+\}`)

// englishTexts collects the first argument of every call of T under gui/.
func englishTexts(t *testing.T) []string {
	t.Helper()
	var texts []string
	files := token.NewFileSet()
	visit := func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return
		}
		if method, ok := call.Fun.(*ast.SelectorExpr); !ok || method.Sel.Name != "T" {
			return
		}
		literal, ok := call.Args[0].(*ast.BasicLit)
		if !ok {
			t.Errorf("%v: T needs a literal", files.Position(call.Pos()))
			return
		}
		text, _ := strconv.Unquote(literal.Value)
		if want := len(placeholder.FindAllString(text, -1)); want != len(call.Args)-1 {
			t.Errorf("%v: %q takes %d values", files.Position(call.Pos()), text, want)
		}
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	for _, file := range sources(t, files) {
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
	return texts
}

// sources parses the shipped code under gui/.
func sources(t *testing.T, files *token.FileSet) (parsed []*ast.File) {
	t.Helper()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		parsed = append(parsed, file)
		return err
	})
	if err != nil || len(parsed) == 0 {
		t.Fatalf("found %d files: %v", len(parsed), err)
	}
	return parsed
}

func catalogue(t *testing.T, language Language) map[string]string {
	t.Helper()
	translations, err := read(language.Tag)
	if err != nil {
		t.Fatal(err)
	}
	return translations
}

func placeholders(text string) []string {
	return slices.Sorted(slices.Values(placeholder.FindAllString(text, -1)))
}

func TestEveryCatalogueHasEveryTextAndNoOther(t *testing.T) {
	texts := englishTexts(t)
	for _, language := range Languages()[1:] {
		translations := catalogue(t, language)
		for _, english := range texts {
			if text := translations[english]; text == "" {
				t.Errorf("%s lacks %q", language.Tag, english)
			} else if !slices.Equal(placeholders(text), placeholders(english)) {
				t.Errorf("%s: %q has other placeholders than %q", language.Tag, text, english)
			}
			delete(translations, english)
		}
		for english := range translations {
			t.Errorf("%s has the unused %q", language.Tag, english)
		}
	}
}

func TestValuesFollowTheirNamesAndStayPlain(t *testing.T) {
	words := Words{translations: map[string]string{"{a} beat {b}": "{b} lost to {a}"}}
	if got := words.T("{a} beat {b}", "{b}", "Li"); got != "Li lost to {b}" {
		t.Errorf("got %q", got)
	}
}

func TestEveryCatalogueIsOffered(t *testing.T) {
	folders, err := catalogues.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		if !slices.ContainsFunc(Languages(), func(l Language) bool { return l.Tag == folder.Name() }) {
			t.Errorf("Languages lacks %s", folder.Name())
		}
	}
}
