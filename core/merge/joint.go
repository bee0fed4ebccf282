package merge

import (
	"cmp"
	"slices"
	"strings"

	"gomoku/core/game"
)

const (
	betweenComments = "\n\n"
	betweenLabels   = "/"
)

// joint is the note of a node while others are joined to it. The comments are put together only at the end, which keeps the time linear.
type joint struct {
	note       game.Note
	comments   []string
	paragraphs map[string]bool // of the comments, made when first needed
	bytes      int             // of all text
	changed    bool
}

func newJoint(note game.Note) *joint {
	j := &joint{note: note, bytes: len(note.Comment)}
	j.note.Labels, j.note.Marks, j.note.Properties = slices.Clone(note.Labels), slices.Clip(note.Marks), slices.Clip(note.Properties)
	if note.Comment != "" {
		j.comments = []string{note.Comment}
	}
	return j
}

// add leaves out only what the note has already, and times where it has its own.
func (j *joint) add(other game.Note) {
	j.addComment(other)
	for _, label := range other.Labels {
		j.addLabel(label)
	}
	n := &j.note
	for _, mark := range other.Marks {
		if !slices.Contains(n.Marks, mark) {
			n.Marks, j.changed = append(n.Marks, mark), true
		}
	}
	held := len(n.Properties) // a value may stand twice in one note
	for _, p := range other.Properties {
		if !hasProperty(n.Properties[:held], p) {
			n.Properties, j.bytes, j.changed = append(n.Properties, p), j.bytes+len(p.Value), true
		}
	}
	fill(j, &n.Marked, other.Marked)
	fill(j, &n.Start, other.Start)
	fill(j, &n.Took, other.Took)
	fill(j, &n.Left, other.Left)
}

// fill sets a field that is still zero.
func fill[T comparable](j *joint, field *T, value T) {
	filled := cmp.Or(*field, value)
	*field, j.changed = filled, j.changed || filled != *field
}

func (j *joint) addComment(other game.Note) {
	text := other.Comment
	if j.hasComment(text) {
		return
	}
	if len(j.comments) == 1 && strings.HasPrefix(text, j.comments[0]+"\n") { // a later version of the same
		j.bytes, j.comments = j.bytes-len(j.comments[0]), nil
	}
	if len(j.comments) == 0 {
		j.note.Titled, j.note.Typed = other.Titled, other.Typed
	}
	j.comments, j.bytes, j.changed = append(j.comments, text), j.bytes+len(text), true
	if j.paragraphs != nil {
		j.learn(text)
	}
}

func (j *joint) hasComment(text string) bool {
	if len(j.comments) == 0 || text == "" || text == j.comments[0] {
		return text == "" || len(j.comments) > 0
	}
	if j.paragraphs == nil {
		j.paragraphs = map[string]bool{}
		j.learn(j.comments[0])
	}
	for paragraph := range strings.SplitSeq(text, betweenComments) {
		if !j.paragraphs[strings.TrimSpace(paragraph)] {
			return strings.HasPrefix(j.comments[0], text+"\n") // an earlier version of the same
		}
	}
	return true
}

func (j *joint) learn(comment string) {
	for paragraph := range strings.SplitSeq(comment, betweenComments) {
		j.paragraphs[strings.TrimSpace(paragraph)] = true
	}
}

// addLabel makes "a/b" of two texts on one point, since a board shows only one.
func (j *joint) addLabel(label game.Label) {
	labels := j.note.Labels
	if slices.Contains(labels, label) {
		return
	}
	i := slices.IndexFunc(labels, func(l game.Label) bool { return l.Point == label.Point })
	if i < 0 {
		j.note.Labels, j.changed = append(j.note.Labels, label), true
		return
	}
	held := strings.Split(labels[i].Text, betweenLabels)
	if slices.ContainsFunc(strings.Split(label.Text, betweenLabels), func(part string) bool { return !slices.Contains(held, part) }) {
		labels[i].Text, j.bytes, j.changed = labels[i].Text+betweenLabels+label.Text, j.bytes+len(label.Text), true
	}
}

func hasProperty(held []game.Property, p game.Property) bool {
	return slices.ContainsFunc(held, func(q game.Property) bool {
		return q.From == p.From && q.Name == p.Name && q.Value == p.Value && slices.Equal(q.Points, p.Points)
	})
}

// crowded goes by the measure of the readers of files: pieces, and text by the 256 bytes.
func (j *joint) crowded() bool {
	const most = 10_000
	n := &j.note
	return len(n.Labels)+len(n.Marks)+len(n.Setup)+len(n.Properties)+(j.bytes+len(j.comments)*len(betweenComments))/256 > most
}

func (j *joint) whole() game.Note {
	note := j.note
	note.Comment = strings.Join(j.comments, betweenComments)
	return note
}
