//go:build !amd64 || purego

// Package prefetch asks the processor for memory that will soon be read.
package prefetch

import "unsafe"

// Line does nothing here.
func Line(unsafe.Pointer) {}
