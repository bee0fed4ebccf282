package main

import (
	"strings"
	"testing"
)

func TestTheSignatureRepeatsAndFollowsTheSearch(t *testing.T) {
	signature := func(depth string) string {
		out, _, err := invoke(t, "bench", "-depth", depth)
		_, number, found := strings.Cut(out, "Signature: ")
		if err != nil || !found {
			t.Fatalf("%q, %v", out, err)
		}
		return number
	}
	if first, again, deeper := signature("3"), signature("3"), signature("4"); first != again || first == deeper {
		t.Errorf("got %q, %q, and deeper %q", first, again, deeper)
	}
}
