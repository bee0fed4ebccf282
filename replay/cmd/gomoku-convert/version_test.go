package main

import (
	"testing"

	"gomoku/assets"
)

func TestTheFlagGivesTheVersion(t *testing.T) {
	if status, got, stderr := command("-version"); status != 0 || got != "gomoku-convert "+assets.Version()+"\n" {
		t.Errorf("status %d, output %s%s", status, got, stderr)
	}
}
