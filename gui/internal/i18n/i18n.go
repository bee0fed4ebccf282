// Package i18n words things for the player. The English text is its own key:
// each other language is a folder of TOML files that map it to a translation.
package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var catalogues embed.FS

// Language is one that the app speaks.
type Language struct {
	Tag  string // BCP 47, and the catalogue's folder
	Name string // in the language itself
}

// Languages lists them, English first.
func Languages() []Language {
	return []Language{
		{"en", "English"}, {"zh-Hans", "简体中文"}, {"zh-Hant", "繁體中文"}, {"ja", "日本語"}, {"ko", "한국어"},
	}
}

// Words speak one language. The zero value speaks English.
type Words struct {
	tag          language.Tag
	translations map[string]string
}

// For returns the words of a tag of Languages. Any other tag follows the system.
func For(tag string) Words {
	if !slices.ContainsFunc(Languages(), func(l Language) bool { return l.Tag == tag }) {
		preferred, _ := locale.GetLocales() // none means English
		tag = Nearest(preferred)
	}
	translations, _ := read(tag) // a test reads every catalogue
	return Words{language.Make(tag), translations}
}

// read joins the files of a catalogue. English has none.
func read(tag string) (map[string]string, error) {
	paths, err := fs.Glob(catalogues, tag+"/*.toml")
	if err != nil {
		return nil, err
	}
	all := map[string]string{}
	for _, path := range paths {
		var part map[string]string
		if _, err := toml.DecodeFS(catalogues, path, &part); err != nil {
			return all, fmt.Errorf("%s: %w", path, err)
		}
		for english, text := range part {
			if other, ok := all[english]; ok && other != text {
				return all, fmt.Errorf("%s: another file translates %q differently", path, english)
			}
			all[english] = text
		}
	}
	return all, nil
}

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
	names := make([]string, len(values))
	for i := range names {
		_, english, _ = strings.Cut(english, "{")
		names[i], _, _ = strings.Cut(english, "}")
	}
	var filled strings.Builder
	for {
		before, rest, more := strings.Cut(text, "{")
		if filled.WriteString(before); !more {
			return filled.String()
		}
		var name string
		name, text, _ = strings.Cut(rest, "}")
		if i := slices.Index(names, name); i >= 0 {
			filled.WriteString(values[i])
		}
	}
}
