package replay

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func largeGame(ending string) source {
	comment := strings.Repeat("{", largeSource)
	return source(`{"format":"gomoku-record","version":1,"size":15,"line":5,"rule":"freestyle","first":"black",` +
		"\n" + `"moves":[{"do":"h8","comment":"` + comment + `"},` + "\n" + ending)
}

func TestALargeFileCutShortIsRefusedBeforeItIsDecoded(t *testing.T) {
	decoding := func(float64) error { return errors.New("decoding") }
	for _, ending := range []string{`{"do":"h`, `{"do":"h9"}`, `{"do":"h9"}]`} {
		_, err := largeGame(ending).decode(decoding)
		if refusal, ok := errors.AsType[*FileError](err); !ok || refusal.Fault != FaultDamaged || refusal.Line != 3 {
			t.Errorf("%s: %v", ending, err)
		}
	}
	for _, ending := range []string{`{"do":"h9"}]}`, `{"do":"h9"}]` + "\n}\n"} {
		if _, err := largeGame(ending).decode(unwatched); err != nil {
			t.Errorf("%s: %v", ending, err)
		}
	}
}

func TestDecodingALargeFileCanBeStopped(t *testing.T) {
	if _, err := largeGame(`{"do":"h9"}]}`).parseWatched(func(float64) error { return context.Canceled }); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
