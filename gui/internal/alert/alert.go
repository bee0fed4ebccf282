// Package alert shows a failure by the system's own means, for when the app can open no window.
package alert

// Message is a failure in plain words.
type Message struct{ Title, Detail string }

func (m Message) String() string { return m.Title + "\n\n" + m.Detail }

const appName = "Gomoku"
