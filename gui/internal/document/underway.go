package document

// Underway reports whether the record is a game that is still being played, or a study of one that has begun.
func (d *Document) Underway() bool {
	if d.Parent != nil {
		return d.Parent.Timeline.Snapshot.State.Moves > 0 && d.Parent.Underway()
	}
	s := d.Timeline.Snapshot
	return d.goesOn(s) || !s.Idle && !s.State.Result.Over()
}
