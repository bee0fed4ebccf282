//go:build !windows

package picker

import "io/fs"

const barredInNames = "/"

func hiddenBySystem(fs.DirEntry) bool { return false }

func drives() []Place { return nil }
