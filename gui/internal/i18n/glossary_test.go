package i18n

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// glossaryRows returns the cells of the table under a heading of the glossary, without its head.
func glossaryRows(t *testing.T, heading string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile("../../../docs/glossary.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(text), "\n## "+heading)
	section, _, _ = strings.Cut(section, "\n## ")
	for line := range strings.Lines(strings.NewReplacer("†", "", "`", "").Replace(section)) {
		if strings.HasPrefix(line, "| ") {
			rows = append(rows, strings.Split(strings.Trim(line, "| \r\n"), " | "))
		}
	}
	if len(rows) < 2 {
		t.Fatalf("no table under %q", heading)
	}
	return rows[1:]
}

func forms(cell string) []string { return strings.Split(cell, " / ") }

// term is one English form, with its row of the glossary.
type term struct {
	english *regexp.Regexp
	row     []string
}

// terms lists the longest first, since one may hold another. Any of its words may be a plural, but no hyphen may follow.
func terms(t *testing.T) (all []term) {
	for _, row := range glossaryRows(t, "Terms") {
		for _, form := range forms(row[0]) {
			all = append(all, term{regexp.MustCompile(`(?i)\b` + strings.ReplaceAll(regexp.QuoteMeta(form), " ", "s? ") + `s?([^-\w]|$)`), row})
		}
	}
	slices.SortStableFunc(all, func(a, b term) int { return cmp.Compare(len(b.english.String()), len(a.english.String())) })
	return all
}

func TestEveryTranslationUsesTheGlossarysTerms(t *testing.T) {
	all := terms(t)
	for column, language := range Languages() {
		for english, text := range catalogue(t, language) {
			rest := strings.ReplaceAll(placeholder.ReplaceAllString(english, "_"), "renju.net", "_")
			for _, term := range all {
				if !term.english.MatchString(rest) {
					continue
				}
				rest = term.english.ReplaceAllString(rest, "_")
				if !slices.ContainsFunc(forms(term.row[column]), func(form string) bool { return strings.Contains(text, form) }) {
					t.Errorf("%s: %q is %q, which lacks %s", language.Tag, english, text, term.row[column])
				}
			}
		}
	}
}

func TestNoTranslationUsesASecondWordForATerm(t *testing.T) {
	for _, row := range glossaryRows(t, "Words not to use") {
		for _, text := range catalogue(t, Language{Tag: row[0]}) {
			for _, word := range forms(row[1]) {
				if strings.Contains(text, word) {
					t.Errorf("%s: %q has %s for %s", row[0], text, word, row[2])
				}
			}
		}
	}
}
