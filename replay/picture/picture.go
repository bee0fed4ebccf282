// Package picture draws a position as PNG or SVG, and a game as an animated
// GIF. It words nothing itself: the caption is the record's and the caller's.
//
// A scene is laid out once, as a list of shapes that can each paint themselves
// or write themselves as SVG, so the three formats show the same thing.
package picture

import (
	"bytes"
	"errors"
	"image/png"
	"io"

	"gomoku/assets"
	"gomoku/core/game"
)

// ErrNode is returned for a node that the record does not have.
var ErrNode = errors.New("the game has no such position")

// Options says what a picture shows beside the position.
type Options struct {
	// Names, by seat, replace the record's own where they are not empty.
	Names [2]string
	// Note is a line under the names, such as the rule and the result. A GIF
	// keeps it for the last frame.
	Note string
	// NoNumbers leaves the move numbers off the stones.
	NoNumbers bool
	// Forms says how PNG and GIF draw the characters that Chinese and Japanese share.
	Forms assets.Forms
}

// PNG writes the position at a node. If the rules refuse the way there, the
// error is a *game.NodeError and nothing is written.
func PNG(w io.Writer, record *game.Record, at game.NodeID, options Options) error {
	s, err := newStory(record, at, options)
	if err != nil {
		return err
	}
	l := newLayout(s, stillSide)
	c := newCanvas(l.bounds())
	c.paint(l.shapes(s.ending()), l.bounds())
	return png.Encode(w, c.image)
}

// SVG is PNG with vectors. Its text stays text, in the viewer's fonts.
func SVG(w io.Writer, record *game.Record, at game.NodeID, options Options) error {
	s, err := newStory(record, at, options)
	if err != nil {
		return err
	}
	l := newLayout(s, stillSide)
	var out bytes.Buffer
	writeSVG(&out, l.bounds(), l.shapes(s.ending()))
	_, err = out.WriteTo(w)
	return err
}

// GIF writes the line from the start to a node, as a loop that rests on its
// last frame. It fails as PNG does.
func GIF(w io.Writer, record *game.Record, at game.NodeID, options Options) error {
	s, err := newStory(record, at, options)
	if err != nil {
		return err
	}
	l := newLayout(s, filmSide)
	f := newFilm(l.bounds())
	for scene := range s.scenes() {
		f.add(l.shapes(scene))
	}
	return f.encode(w)
}
