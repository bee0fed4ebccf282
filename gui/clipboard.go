package gui

import (
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/gui/internal/panel"
	"gomoku/replay"
)

// copyMoves copies the line on screen, and says what a list of moves gets wrong about it.
func (w *window) copyMoves() {
	t := &w.timeline
	line := t.snapshot.Record.LineTo(lastNode(t.steps))
	text := replay.MoveText(line)
	w.app.Clipboard().SetContent(text)
	w.tell(panel.Good, w.T("Copied"), shorten(text))
	if grave := slices.DeleteFunc(replay.Losses(line, replay.FormatText), func(loss replay.Loss) bool {
		return loss > replay.LossTurnOrder
	}); len(grave) > 0 {
		w.tell(panel.Warning, w.T("Copied"), w.Losses(grave, w.colorName(core.Black)))
	}
	w.draw()
}

// paste also takes the path or the address of a game file, which is what a file manager copies.
func (w *window) paste() {
	text := w.app.Clipboard().Content()
	switch path, isFile := replay.PastedPath(text); {
	case strings.TrimSpace(text) == "":
		w.refuse(panel.Message{Title: w.T("There is no text to paste")})
	case isFile:
		w.open(path)
	default:
		w.load(source{text: text})
	}
}
