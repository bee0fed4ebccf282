//go:build !purego

// Package prefetch asks the processor for memory that will soon be read.
package prefetch

import "unsafe"

// Line starts to load the cache line at an address, without waiting for it.
//
//go:noescape
func Line(address unsafe.Pointer)
