package main

import (
	"strings"
	"testing"

	"gomoku/assets"
)

func TestTheFlagGivesTheVersion(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), console{&out, &out}, []string{"-version"}); err != nil || out.String() != "gomoku-lab "+assets.Version()+"\n" {
		t.Errorf("%q, %v", out.String(), err)
	}
}
