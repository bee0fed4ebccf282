// Empty shows a Fyne window with nothing in it, to measure the game against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("local.gomoku.Empty").NewWindow("Empty")
	window.Resize(fyne.NewSize(980, 720))
	window.ShowAndRun()
}
