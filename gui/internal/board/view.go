// Package board draws a game's board as a grid of stone widgets. It knows no
// rule: it shows a View, and reports taps and turns of the wheel.
package board
