package board

import (
	"gomoku/core"
	"gomoku/gui/internal/view"
)

// markResults leaves the points that hold a stone alone. A claim also gives way to a label.
func (v *scene) markResults(at func(*core.Point) *face) {
	if len(v.Sequence.Points) > 0 {
		return
	}
	for _, r := range v.Results {
		if f := at(&r.Point); f.color == core.Empty && (r.Kind != view.Claimed || f.annotation.text == "") {
			f.annotation.text, f.annotation.result = r.Text, r.Kind
		}
	}
}

// resultLayer makes a proof round and a claim square, so that they differ in more than colour.
func resultLayer(kind view.ResultKind) layer {
	switch kind {
	case view.ProvenWin:
		return layer{shape: shapeChip, tint: gold, radius: 0.45}
	case view.ProvenLoss:
		return layer{shape: shapeChip, tint: amber, radius: 0.39}
	default:
		return layer{shape: shapeTag, tint: cream, radius: 0.4}
	}
}

func resultInk(kind view.ResultKind) paint {
	if kind == view.ProvenLoss {
		return white
	}
	return black
}
