package replay

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gomoku/core"
	"gomoku/core/game"
)

// decode turns a file into a judged record. The error is a *FileError.
func decode(data []byte) (*game.Record, error) {
	return decodeFrom(context.Background(), bytes.NewReader(data))
}

// decodeFrom is decode that reads the file piece by piece. The error may also be the context's or the reader's.
func decodeFrom(ctx context.Context, file io.Reader) (*game.Record, error) {
	d := newDecoder(ctx, file)
	record, err := d.read()
	if err == nil {
		err = d.judge()
	}
	if err != nil {
		return nil, err
	}
	return record, nil
}

// decoder reads the keys of a game, in whatever order they come.
type decoder struct {
	*stream
	header header
	// keyLines are by the key in lower case.
	keyLines   map[string]int
	tree       *treeReader // nil unless "moves" is a list
	movesBytes int64
	review     jsontext.Value
	// rulesKnown says that the header was whole before the moves.
	rulesKnown bool
	// fault is the first bad value. It waits for the signature and the version, as a later version may allow it.
	fault error
	// headerDamaged says that the header lacks a value for that reason.
	headerDamaged bool
}

func newDecoder(ctx context.Context, file io.Reader) *decoder {
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	return &decoder{stream: newStream(&source{ctx: ctx, text: text}), keyLines: map[string]int{}}
}

func (d *decoder) blame(line int, cause error) {
	if d.fault == nil {
		d.fault = damaged(line, cause)
	}
}

// read builds the record without judging its actions.
func (d *decoder) read() (*game.Record, error) {
	if err := d.refusal(d.readObject()); err != nil {
		return nil, err
	}
	if err := cmp.Or(d.applyHeader(), d.fault); err != nil {
		return nil, err
	}
	if d.tree == nil {
		return nil, d.badKey("moves", errors.New("must be a list"))
	}
	if err := d.tree.setEnd(d.header.End); err != nil {
		return nil, d.badKey("end", err)
	}
	var review reviewEntry
	// The game opens without a damaged review, since that can be made again.
	if _, err := unmarshal(d.stream, d.review, &review); err == nil {
		d.tree.record.Review = d.tree.review(&review)
	}
	return d.tree.record, nil
}

// refusal says what is wrong with the file as a whole, given what ended its reading.
func (d *decoder) refusal(ending error) error {
	syntax, signed := d.notJSON(ending), d.header.Format == signature
	_, final := errors.AsType[*FileError](ending)
	switch {
	case d.source.failure != nil:
		return d.source.failure
	case final, errors.Is(ending, context.Canceled), errors.Is(ending, context.DeadlineExceeded):
		return ending
	case syntax != nil && (signed || d.source.looksSigned()):
		return syntax
	case !signed:
		return &FileError{Fault: FaultForeign}
	case d.header.Version > formatVersion:
		return &FileError{Fault: FaultNewer, Version: d.header.Version}
	case ending == nil:
		return nil
	case errors.Is(ending, errPastStop):
		ending = errLongValue
	}
	d.blame(d.source.lineAt(d.InputOffset()), ending)
	return d.fault
}

func (d *decoder) readObject() error {
	d.next()
	first, err := d.ReadToken()
	switch {
	case errors.Is(err, io.EOF):
		return &FileError{Fault: FaultEmpty}
	case err != nil || first.Kind() != '{':
		return err
	}
	for d.StackDepth() > 0 {
		if err := d.readMember(); err != nil {
			return err
		}
	}
	d.next()
	if _, err = d.ReadToken(); errors.Is(err, io.EOF) {
		return nil
	}
	return cmp.Or(err, errors.New("more follows the end of the game"))
}

// readMember reads a key and its value, or the closing brace.
func (d *decoder) readMember() error {
	from := d.InputOffset()
	_, line := d.next()
	token, err := d.ReadToken()
	if err != nil || token.Kind() == '}' {
		return err
	}
	key := strings.ToLower(token.String())
	d.keyLines[key] = line
	kind, line := d.next()
	if key == "moves" {
		// Of two lists the last counts, and the first was padding.
		d.spent += d.movesBytes
		d.tree, d.movesBytes = nil, 0
	}
	if key == "moves" && kind == '[' {
		if err := d.spend(max(keyCost, d.InputOffset()-from)); err != nil {
			return err
		}
		return d.readMoves()
	}
	value, err := d.ReadValue()
	if err = cmp.Or(err, d.spend(max(keyCost, d.InputOffset()-from))); err != nil {
		return err
	}
	d.keep(key, value, line)
	return nil
}

// keep takes the value of a key of the game, which starts on a line.
func (d *decoder) keep(key string, value jsontext.Value, line int) {
	if key == "review" {
		d.review = value.Clone()
		return
	}
	name, _ := jsontext.AppendQuote([]byte("{"), key) // ToLower has made it UTF-8
	if below, err := unmarshal(d.stream, slices.Concat(name, []byte(":"), value, []byte("}")), &d.header); err != nil {
		d.blame(line+below, err)
		d.headerDamaged = true
	}
}

// applyHeader checks the header as it stands, and gives it to the tree's record.
func (d *decoder) applyHeader() error {
	if d.headerDamaged {
		return d.fault
	}
	record := new(game.Record)
	for _, part := range headerParts {
		if err := part.read(&d.header, record); errors.Is(err, core.ErrVariant) {
			return &FileError{Fault: FaultNewer, Version: d.header.Version, Line: d.keyLines[part.key], Cause: brief{err}}
		} else if err != nil {
			return d.badKey(part.key, err)
		}
	}
	if d.tree != nil {
		root := record.Note(game.Root)
		record.Tree, d.tree.record = d.tree.record.Tree, record
		record.SetNote(game.Root, root)
	}
	return nil
}

func (d *decoder) badKey(key string, reason error) error {
	line := d.keyLines[key]
	if line == 0 {
		return damaged(0, fmt.Errorf("%q is missing", key))
	}
	return damaged(line, fmt.Errorf("%q: %w", key, reason))
}

// judgeSoFar judges the turns that have been read, if their rules are known by now.
func (d *decoder) judgeSoFar() error {
	d.rulesKnown = d.header.Format == signature && d.header.Version <= formatVersion && d.applyHeader() == nil
	if !d.rulesKnown {
		return nil
	}
	return d.judge()
}

func (d *decoder) judge() error {
	err := d.tree.record.ValidateContext(d.source.ctx)
	if err == nil || d.source.ctx.Err() != nil {
		return d.source.ctx.Err()
	}
	line := d.keyLines["root"]
	if refused, ok := errors.AsType[*game.NodeError](err); ok && refused.Node != game.Root {
		line = d.tree.lineOf(refused.Node)
	}
	return &FileError{Fault: FaultIllegal, Line: line, Cause: err}
}
