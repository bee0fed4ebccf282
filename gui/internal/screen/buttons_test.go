package screen

import "testing"

func TestOnlyASingleButtonDropsTheSecondHalfOfADoubleClick(t *testing.T) {
	for _, f := range []face{{id: "pass", single: true}, {id: "undo"}} {
		guard := &doubleClickGuard{}
		if first, second := guard.allows(f), guard.allows(f); !first || second == f.single {
			t.Errorf("the clicks on %s: %v, %v", f.id, first, second)
		}
	}
}
