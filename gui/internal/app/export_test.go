package app

import "gomoku/gui/internal/document"

// Closing lists the documents that are out of the window and not yet on the disk.
func (t *Tabs) Closing() []*document.Document { return t.closed }
