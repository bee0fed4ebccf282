package gui

import (
	"context"
	"io/fs"

	"gomoku/ai/gomocup"
)

// confinement keeps a test's random clicks away from the rest of the machine. The zero value confines nothing.
type confinement struct {
	folder string // which the file picker never leaves
	engine string // the only program that may be started
}

func (c confinement) startEngine(ctx context.Context, path string) (*gomocup.Client, error) {
	if c != (confinement{}) && path != c.engine {
		return nil, fs.ErrPermission
	}
	return gomocup.Start(ctx, path)
}
