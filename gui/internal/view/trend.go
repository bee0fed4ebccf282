package view

// Trend is a figure of the progress page, with its course over time.
type Trend struct {
	Title string
	// Figure is empty while there is nothing to show. Note then says how to begin.
	Figure, Change, Note string
	Rising               bool
	// Curve is evenly spaced, from the oldest. Its chart runs from Low to High, which are written with Unit.
	Curve     []float64
	Low, High int
	Unit      string
	From, To  string // the dates of its ends
}
