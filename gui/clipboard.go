package gui

import (
	"strings"

	"gomoku/gui/internal/panel"
	"gomoku/replay"
)

// copyMoves copies the line on screen, with its rules and its result.
func (w *window) copyMoves() {
	t := &w.timeline
	record, end := t.snapshot.Record, lastNode(t.steps)
	if end == t.present {
		end = record.End // with a resignation, if there was one
	}
	line := record.LineTo(end)
	if end == record.End {
		line.Info.Stated = record.Outcome()
	}
	text := replay.GameText(line)
	w.app.Clipboard().SetContent(text)
	w.tell(panel.Good, w.T("Copied"), shorten(text))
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
