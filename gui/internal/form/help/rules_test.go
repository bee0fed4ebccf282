package help

import (
	"slices"
	"strings"
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/dialog"
	"gomoku/gui/internal/settings"
)

func topicsFor(t *testing.T, stones settings.Stones) []rulesTopic {
	r := apptest.New(t, func(s *settings.Settings) { s.Stones = stones })
	return rulesTopics(&dialog.Stack{Words: r.App.Words, App: r.App})
}

func TestTheRulesPagesFiguresShowWhatTheySay(t *testing.T) {
	for _, topic := range topicsFor(t, settings.StonesRound) {
		for _, f := range topic.figures {
			shown := f.view(topic.variant)
			apptest.Equal(t, f.caption+": stones", shown.Board.Stones(), len(strings.Fields(f.black+" "+f.white)))
			forbids := strings.Contains(f.caption, "forbidden") || strings.HasPrefix(f.caption, "So is")
			wins := slices.Contains([]string{"Five wins", "So does a longer line", "The edge does not block"}, f.caption)
			apptest.Equal(t, f.caption+": forbidden", len(shown.Forbidden) > 0, forbids)
			apptest.Equal(t, f.caption+": a foul's lines", len(shown.Lines) > 0, forbids)
			apptest.Equal(t, f.caption+": won", len(shown.Won) > 0, wins)
		}
	}
}

func TestTheRulesCallTheSidesWhatTheBoardShows(t *testing.T) {
	for _, topic := range topicsFor(t, settings.StonesCrosses) {
		if text := strings.ToLower(strings.Join(topic.text, " ")); strings.Contains(text, "black") || strings.Contains(text, "white") {
			t.Errorf("the rules say %q", text)
		}
	}
}
