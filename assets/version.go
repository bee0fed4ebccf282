package assets

import (
	_ "embed"
	"strings"
)

// The source is FyneApp.toml, which only the root package can embed. A test holds this copy to it.
//
//go:generate sh -c "cd .. && . assets/packaging/common.sh && field Version >assets/version.txt"
//go:embed version.txt
var version string

// Version returns the number of this release, such as "1.0.0". All the programs share it.
func Version() string { return strings.TrimSpace(version) }
