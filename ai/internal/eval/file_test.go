package eval

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestEveryCommittedFileOfWeightsLoadsAndIsSavedAsItWas(t *testing.T) {
	waiting, err := filepath.Glob("../../weights/*.bin")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range append(waiting, "weights.bin") {
		models, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		saved := filepath.Join(t.TempDir(), "saved.bin")
		saveErr := models.Weights().Save(saved)
		want, wantErr := os.ReadFile(path)
		got, gotErr := os.ReadFile(saved)
		if err := errors.Join(saveErr, wantErr, gotErr); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s differs when saved: %v", path, err)
		}
	}
}

func TestAWrongFileOfWeightsIsRefusedWithItsCause(t *testing.T) {
	flipped := bytes.Clone(weightsFile)
	flipped[len(flipped)/2] ^= 1
	_, headless, _ := bytes.Cut(weightsFile, []byte("\n"))
	for name, test := range map[string]struct {
		data []byte
		want error
	}{
		"empty":      {nil, ErrNotWeights},
		"no header":  {headless, ErrNotWeights},
		"wider":      {bytes.Replace(weightsFile, []byte("width="), []byte("width=1"), 1), ErrShape},
		"cut header": {weightsFile[:30], ErrDamaged},
		"cut":        {weightsFile[:len(weightsFile)-1], ErrDamaged},
		"too long":   {append(bytes.Clone(weightsFile), 0), ErrDamaged},
		"one bit":    {flipped, ErrDamaged},
	} {
		if _, err := decode(test.data); !errors.Is(err, test.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
