package panel

import (
	"embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gomoku/gui/internal/view"
)

// The drawings have no strokes, whose width Fyne does not scale.
//
//go:embed faces/*.svg
var faceFiles embed.FS

// levelAnimals grow in cunning, from level 1.
var levelAnimals = [...]string{"chick", "puppy", "rabbit", "piglet", "monkey", "cat", "fox", "owl", "tiger", "dragon"}

// faceDrawing returns nil for no face. A level out of range, as a file may hold, is the highest.
func faceDrawing(face view.Face) fyne.Resource {
	var animal string
	switch face {
	case 0:
		return nil
	case view.AdaptingFace:
		animal = "chameleon"
	default:
		animal = levelAnimals[min(int(face), len(levelAnimals))-1]
	}
	name := "faces/" + animal + ".svg"
	drawing, _ := faceFiles.ReadFile(name) // each is embedded
	return fyne.NewStaticResource(name, drawing)
}

// Portrait shows a built-in opponent's face.
type Portrait struct {
	*canvas.Image
	face view.Face
}

// NewPortrait returns one that is hidden until it has a face.
func NewPortrait(side float32) *Portrait {
	image := &canvas.Image{FillMode: canvas.ImageFillContain}
	image.SetMinSize(fyne.NewSquareSize(side))
	image.Hide()
	return &Portrait{Image: image}
}

// Set changes the face.
func (p *Portrait) Set(face view.Face) {
	if face != p.face {
		p.face, p.Resource, p.Hidden = face, faceDrawing(face), face == 0
		p.Refresh()
	}
}
