package search

import (
	"reflect"
	"testing"
)

func TestEachParameterHasAKnobOfItsName(t *testing.T) {
	params := DefaultParams()
	fields, knobs := reflect.ValueOf(&params).Elem(), params.Knobs()
	seen := map[string]bool{}
	for _, knob := range knobs {
		*knob.Value += 1000
		if field := fields.FieldByName(knob.Name); !field.IsValid() || field.Int() != int64(*knob.Value) || *knob.Value-1000 < knob.Least {
			t.Errorf("%+v", knob)
		}
		seen[knob.Name] = true
	}
	if len(seen) != fields.NumField() {
		t.Errorf("%d knobs for %d parameters", len(seen), fields.NumField())
	}
}
