package assets

import (
	"regexp"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestTheVersionIsThatOfTheManifest(t *testing.T) {
	var manifest struct{ Details struct{ Version string } }
	if _, err := toml.DecodeFile("../FyneApp.toml", &manifest); err != nil {
		t.Fatal(err)
	}
	if Version() != manifest.Details.Version {
		t.Errorf("FyneApp.toml has %q and version.txt %q: run go generate ./assets", manifest.Details.Version, Version())
	}
	if !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(Version()) {
		t.Errorf("%q is not three numbers, which a Windows resource needs", Version())
	}
}
