package replay

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"gomoku/core"
)

// The bounds within a .gomoku file. With them, time and memory go by the game that a file holds, whatever else is in it.
const (
	// maxValue is for a turn with its note, or any key of the game but "moves", in bytes.
	maxValue = 16 << 20
	// maxList is for any list but "moves".
	maxList = 100_000
	// maxSpare is for all that is not a turn's own content, in bytes: the other keys, and padding.
	maxSpare = 16 << 20
	// keyCost is the least that a key of the game counts towards maxSpare, and elementCost
	// what each element counts that makes a list longer than the board has points.
	keyCost, elementCost = 4096, 32
)

var (
	errLongValue = fmt.Errorf("a turn or a key takes more than %d MiB", maxValue>>20)
	errLongList  = fmt.Errorf("a list has more than %d entries", maxList)
	errSwollen   = fmt.Errorf("more than %d MiB are not turns or their notes", maxSpare>>20)
	errNotUTF8   = errors.New("the text is not UTF-8")
)

// lenientJSON takes keys in any case, a key twice, null for any value, and half a surrogate pair.
var lenientJSON = json.JoinOptions(
	json.MatchCaseInsensitiveNames(true), jsonv1.MatchCaseSensitiveDelimiter(true), jsonv1.MergeWithLegacySemantics(true),
	jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true),
)

// stream is a JSON decoder that knows its line and keeps to the bounds.
type stream struct {
	*jsontext.Decoder
	source *source
	// spent is what has counted towards maxSpare.
	spent   int64
	bounded json.Options
}

func newStream(from *source) *stream {
	s := &stream{Decoder: jsontext.NewDecoder(from, lenientJSON), source: from}
	s.bounded = json.JoinOptions(lenientJSON, json.WithUnmarshalers(json.UnmarshalFromFunc(s.boundList)))
	return s
}

// next readies the stream for one more key or value, and returns its kind and line. The kind is 0 if reading it will fail.
func (s *stream) next() (jsontext.Kind, int) {
	s.source.stop = s.InputOffset() + maxValue
	kind, unread := s.PeekKind(), s.UnreadBuffer()
	if kind == jsontext.KindInvalid {
		return kind, 0
	}
	return kind, s.source.lineAt(s.InputOffset() + int64(len(unread)-len(bytes.TrimLeft(unread, " \t\r\n,:"))))
}

func (s *stream) spend(cost int64) error {
	if s.spent += max(0, cost); s.spent > maxSpare {
		return errSwollen
	}
	return nil
}

// skipTo passes over what is left of the values that are open deeper than depth.
func (s *stream) skipTo(depth int) (err error) {
	from := s.InputOffset()
	s.source.stop = from + maxSpare - s.spent
	for err == nil && s.StackDepth() > depth {
		_, err = s.ReadToken()
	}
	return cmp.Or(err, s.spend(s.InputOffset()-from))
}

// unmarshal decodes a value that has been read whole. An error comes with its line in the value, from 0.
func unmarshal[T any](s *stream, value []byte, into *T) (line int, err error) {
	if !utf8.Valid(value) {
		for text := range bytes.Lines(value) {
			if !utf8.Valid(text) {
				break
			}
			line++
		}
		return line, errNotUTF8
	}
	err = json.Unmarshal(value, into, s.bounded)
	if mismatch, ok := errors.AsType[*json.SemanticError](err); ok {
		return bytes.Count(value[:mismatch.ByteOffset], []byte("\n")), wrongValue(mismatch)
	}
	return 0, err
}

// boundList is called before each value is decoded, so it bounds every list that the schema has or may get.
func (s *stream) boundList(dec *jsontext.Decoder, _ any) error {
	kind, length := dec.StackIndex(dec.StackDepth())
	switch {
	case kind != '[' || length < core.MaxSize*core.MaxSize:
		return errors.ErrUnsupported // which leaves the value to the library
	case length >= maxList:
		return errLongList
	default:
		return cmp.Or(s.spend(elementCost), errors.ErrUnsupported)
	}
}

// surplus returns how many bytes of an object's text are padding, given what was decoded from it.
func surplus[T any](text jsontext.Value, decoded *T) int64 {
	const (
		allowance = 32
		// indented is how many times longer white space may make it.
		indented = 8
	)
	if len(text) <= allowance {
		return 0
	}
	// Both were read as JSON, so they can be written.
	kept, _ := json.Marshal(decoded, lenientJSON, jsonv1.OmitEmptyWithLegacySemantics(true))
	if len(text) <= len(kept)+allowance {
		return 0
	}
	compact, _ := jsontext.AppendFormat(nil, text, lenientJSON)
	return int64(max(len(compact)-len(kept), len(text)-indented*len(kept)) - allowance)
}

var kindNames = map[jsontext.Kind]string{'t': "bool", 'f': "bool", '"': "string", '0': "number", '{': "object", '[': "array"}

func wrongValue(mismatch *json.SemanticError) error {
	var key string
	for token := range mismatch.JSONPointer.Tokens() {
		if _, err := strconv.Atoi(token); err != nil {
			key = token
		}
	}
	if errors.Is(mismatch.Err, errLongList) || errors.Is(mismatch.Err, errSwollen) {
		return fmt.Errorf("%q: %w", key, mismatch.Err)
	}
	return fmt.Errorf("%q cannot hold this %s", key, kindNames[mismatch.JSONKind])
}

// notJSON returns the refusal that err stands for if it is a fault of syntax, or else nil.
func (s *stream) notJSON(err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case !ok, errors.Is(err, errPastStop):
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return damaged(s.source.lineAt(s.source.end-1), errors.New("unexpected end of JSON input"))
	default:
		return damaged(s.source.lineAt(syntax.ByteOffset), syntax.Err)
	}
}
