package view

// AddedLine is a click on the button of a row of the Analysis page, counted from 0, that adds its line to the study.
type AddedLine struct{ Row int }

func (AddedLine) event() {}
