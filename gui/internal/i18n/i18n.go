// Package i18n words things for the player. The English text is its own key:
// each other language is a TOML file that maps it to a translation.
package i18n

import (
	"embed"
	"regexp"
	"slices"

	"github.com/BurntSushi/toml"
	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

//go:embed *.toml
var catalogues embed.FS

// Language is one that the app speaks.
type Language struct {
	Tag  string // BCP 47, and the catalogue's file name
	Name string // in the language itself
}

// Languages lists them, English first.
func Languages() []Language { return []Language{{"en", "English"}, {"zh-Hans", "简体中文"}} }

// Words speak one language. The zero value speaks English.
type Words struct{ translations map[string]string }

// For returns the words of a tag of Languages. Any other tag follows the system.
func For(tag string) Words {
	if !slices.ContainsFunc(Languages(), func(l Language) bool { return l.Tag == tag }) {
		preferred, _ := locale.GetLocales() // none means English
		tag = nearest(preferred)
	}
	var words Words
	// English has no file, and a test reads all the others.
	_, _ = toml.DecodeFS(catalogues, tag+".toml", &words.translations)
	return words
}

// nearest picks the first preferred language that the app speaks in any script or region.
func nearest(preferred []string) string {
	for _, want := range preferred {
		base, _ := language.Make(want).Base()
		for _, spoken := range Languages() {
			if have, _ := language.Make(spoken.Tag).Base(); have == base {
				return spoken.Tag
			}
		}
	}
	return Languages()[0].Tag
}

var placeholder = regexp.MustCompile(`\{[a-z]+\}`)

// T translates english, which must be a literal so that the tests can find
// it. The values fill its {placeholders} in the order that English has them.
func (w Words) T(english string, values ...string) string {
	text, ok := w.translations[english]
	if !ok {
		text = english
	}
	if len(values) == 0 {
		return text
	}
	names := placeholder.FindAllString(english, -1)
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		if i := slices.Index(names, name); i >= 0 && i < len(values) {
			return values[i]
		}
		return name
	})
}
