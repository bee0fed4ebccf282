package i18n

import (
	"golang.org/x/text/language"

	"gomoku/assets"
)

// Nearest picks the first preferred language that the app speaks, in the nearest script.
func Nearest(preferred []string) string {
	spoken := Languages()
	tags := make([]language.Tag, len(spoken))
	for i, each := range spoken {
		tags[i] = language.Make(each.Tag)
	}
	matcher := language.NewMatcher(tags)
	// One at a time: given them all, the matcher prefers a later exact match to an earlier close one.
	for _, want := range preferred {
		if _, i, confidence := matcher.Match(language.Make(want)); confidence >= language.High {
			return spoken[i].Tag
		}
	}
	return spoken[0].Tag
}

// Faces returns the built-in fonts that draw characters as the language's readers write them.
func (w Words) Faces() (regular, bold assets.Face) {
	script, _ := w.tag.Script()
	switch script.String() {
	case "Hans":
		regular.Forms = assets.SimplifiedForms
	case "Hant":
		regular.Forms = assets.TraditionalForms
	case "Jpan", "Kore": // Korea's forms are nearest to Japan's
		regular.Forms = assets.JapaneseForms
	default: // only a name may need the font, which is not worth a second one in memory
		return regular, regular
	}
	return regular, assets.Face{Forms: regular.Forms, Bold: true}
}
