// Package realwindow holds the tests that drive the real program under Xvfb
// with xdotool. They see what Fyne's test driver cannot, such as a stone that
// is never painted.
package realwindow
