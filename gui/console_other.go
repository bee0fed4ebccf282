//go:build !windows

package gui

// AttachConsole lets the program print to the console that started it. Only Windows needs the help.
func AttachConsole() {}
