package assets

import (
	"bytes"
	"image/png"
	"testing"
)

func TestTheIconHasTheSizeThatPackagesInstallItAs(t *testing.T) {
	picture, err := png.Decode(bytes.NewReader(Icon()))
	if err != nil {
		t.Fatal(err)
	}
	if size := picture.Bounds().Size(); size.X != 256 || size.Y != 256 {
		t.Errorf("the icon is %v", size)
	}
}
