package game

import "slices"

// headerTexts lists the texts outside the tree.
func (r *Record) headerTexts() []*string {
	info := &r.Info
	return []*string{&r.Players[0].Name, &r.Players[1].Name, &info.Title, &info.Event, &info.Site, &info.Round, &info.Date, &info.Rule}
}

// Texts yields each name, detail, comment, label and carried value.
func (r *Record) Texts(yield func(string) bool) {
	for _, text := range r.headerTexts() {
		if !yield(*text) {
			return
		}
	}
	for note := range r.Notes {
		if !yield(note.Comment) ||
			slices.ContainsFunc(note.Labels, func(l Label) bool { return !yield(l.Text) }) ||
			slices.ContainsFunc(note.Properties, func(p Property) bool { return !yield(p.Value) }) {
			return
		}
	}
}

// Notes yields the notes of all lines, one that nodes share only once.
func (t *Tree) Notes(yield func(Note) bool) {
	seen := make([]bool, t.notes.count+1)
	seen[0] = true
	for id := range t.Walk(Root) {
		if index := t.at(id).note; !seen[index] {
			if seen[index] = true; !yield(t.Note(id)) {
				return
			}
		}
	}
}

// Reword replaces each text that Texts yields. Typed says that it was written here.
func (r *Record) Reword(change func(text string, typed bool) string) {
	info := &r.Info
	// A file's name that fitted UTF-8 is as good as typed.
	typed := map[*string]bool{
		&r.Players[0].Name: info.Typed.Names[0] || info.Encoding == "UTF-8", &r.Players[1].Name: info.Typed.Names[1] || info.Encoding == "UTF-8",
		&info.Title: info.Typed.Title, &info.Event: info.Typed.Event, &info.Date: info.Typed.Date,
	}
	for _, text := range r.headerTexts() {
		*text = change(*text, typed[text])
	}
	reworded := make([]int32, r.notes.count+1) // what has become of each note, so that sharing survives
	for id := range r.Walk(Root) {
		switch old := r.at(id).note; {
		case old == 0:
		case reworded[old] != 0:
			r.edit(id).note = reworded[old]
		default:
			r.SetNote(id, r.Note(id).reworded(change))
			reworded[old] = r.at(id).note
		}
	}
}

func (n Note) reworded(change func(text string, typed bool) string) Note {
	n.Comment, n.Labels, n.Properties = change(n.Comment, n.Typed), slices.Clone(n.Labels), slices.Clone(n.Properties)
	for i, label := range n.Labels {
		n.Labels[i].Text = change(label.Text, false)
	}
	for i, property := range n.Properties {
		n.Properties[i].Value = change(property.Value, false)
	}
	return n
}
