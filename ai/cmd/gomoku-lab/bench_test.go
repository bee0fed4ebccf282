package main

import (
	"strings"
	"testing"
)

// benchSignature changes only with a change to the search or the weights that has won a match: see docs/contributing.md.
const benchSignature = "323411"

func TestTheSearchKeepsItsSignature(t *testing.T) {
	out, _, err := invoke(t, "bench")
	if err != nil || !strings.HasSuffix(out, "Signature: "+benchSignature+"\n") {
		t.Errorf("want the signature %s, got %v:\n%s", benchSignature, err, out)
	}
}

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
