//go:build !windows

package atomicfile

// heldByAnother is never so: here an open file can be replaced.
func heldByAnother(error) bool { return false }
