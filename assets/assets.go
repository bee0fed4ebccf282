// Package assets holds the files that are built into the program.
package assets

import _ "embed"

//go:embed icon.png
var icon []byte

// Icon returns the app's icon, a PNG of 256 by 256 pixels.
// The bytes are shared: do not change them.
func Icon() []byte { return icon }
