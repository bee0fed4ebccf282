package line_test

import (
	"testing"

	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/view"
)

func TestTheReplayKeysStepThroughAWinningLine(t *testing.T) {
	r := apptest.Reviewed(t)
	r.Seek(8)
	r.Press("F4")
	r.BannerHas("", "step through it")
	whole := len(r.Shown.Board.Numbers)
	for _, step := range []struct {
		key    command.KeyName
		stones int
	}{
		{command.PageDown, whole}, {command.PageUp, whole - 1}, {command.Home, 1},
		{command.PageUp, 1}, {command.PageDown, 2}, {command.End, whole},
	} {
		r.Press(step.key)
		apptest.Equal(t, "stones after "+string(step.key), len(r.Shown.Board.Numbers), step.stones)
		apptest.Equal(t, "the five shows", len(r.Shown.Board.Won) > 0, step.stones == whole)
		apptest.Equal(t, "the game's move", r.Timeline().At, 8)
	}
	r.App.Handle(view.Stepped{By: -100})
	apptest.Equal(t, "stones after the wheel", len(r.Shown.Board.Numbers), 1)
	r.Escape()
	r.Press(command.PageUp)
	apptest.Equal(t, "the game's move once the line is gone", r.Timeline().At, 7)
}
