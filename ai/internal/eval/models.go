package eval

import (
	"sync"
	"sync/atomic"

	"gomoku/ai/internal/pattern"
	"gomoku/core"
)

// Models is one set of weights, with the Model of each rule that was asked for.
type Models struct {
	weights   *Weights
	byVariant sync.Map
}

// NewModels takes weights that must not change any more.
func NewModels(weights *Weights) *Models { return &Models{weights: weights} }

var chosenDefault atomic.Pointer[Models]

// SetDefault is for a program's -weights flag, which must reach every engine and solver in it. Nil undoes it.
func SetDefault(models *Models) { chosenDefault.Store(models) }

// Default returns the built-in weights, unless SetDefault was called.
func Default() *Models {
	if chosen := chosenDefault.Load(); chosen != nil {
		return chosen
	}
	return builtIn()
}

// Weights returns the weights, which must not be changed.
func (m *Models) Weights() *Weights { return m.weights }

// For returns the model for rules. Nil stands for the Default.
func (m *Models) For(rules core.Rules) *Model {
	if m == nil {
		m = Default()
	}
	if rules.Variant != core.Renju && rules.Variant != core.Omok {
		rules.Variant = core.Freestyle
	}
	model, ok := m.byVariant.Load(rules.Variant)
	if !ok {
		model, _ = m.byVariant.LoadOrStore(rules.Variant, m.weights.Model(rules))
	}
	return model.(*Model)
}

// For returns the default model for rules.
func For(rules core.Rules) *Model { return Default().For(rules) }

// Grades returns the default tables for Black and White under rules.
func Grades(rules core.Rules) [2]*pattern.Grades { return For(rules).grades }
