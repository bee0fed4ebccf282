//go:build unported

package gui

import "testing"

func TestAnEngineIsNotCalledAsTheAppIs(t *testing.T) {
	equal(t, "our own", engineName("Gomoku", "bin/pbrain-gomoku"), "pbrain-gomoku")
	equal(t, "on Windows", engineName("Gomoku", "bin/pbrain-gomoku.exe"), "pbrain-gomoku")
	equal(t, "another", engineName("Mock", "bin/pbrain-mock"), "Mock")
}
