package replay

import (
	"bytes"
	"errors"
	"time"
)

// largeSource is the size from which the JSON decoder takes long enough to be noticed.
const largeSource = 4 << 20

// parseWatched is parse that can be stopped, and that refuses a large file cut short without decoding it.
func (s source) parseWatched(watch watcher) (*document, error) {
	if len(s) < largeSource {
		return s.parse()
	}
	if s.looksSigned() && s.endsOpen() {
		return nil, damaged(s.lineAt(int64(len(s)-1)), errors.New("unexpected end of JSON input"))
	}
	type parsed struct {
		doc *document
		err error
	}
	// The decoder cannot be interrupted, so a stopped one is left to finish alone.
	done := make(chan parsed, 1)
	go func() {
		doc, err := s.parse()
		done <- parsed{doc, err}
	}()
	poll := time.NewTicker(20 * time.Millisecond)
	defer poll.Stop()
	for {
		if err := watch(0); err != nil {
			return nil, err
		}
		select {
		case result := <-done:
			return result.doc, result.err
		case <-poll.C:
		}
	}
}

// endsOpen reports whether the text stops inside its outer object. One that ends as a saved file does is not looked into.
func (s source) endsOpen() bool {
	rest, closed := bytes.CutSuffix(bytes.TrimSpace(s), []byte("}"))
	if !closed || bytes.HasSuffix(rest, []byte("]\n")) {
		return !closed
	}
	depth, quoted := 0, false
	for i := 0; i < len(s); i++ {
		switch b := s[i]; {
		case quoted && b == '\\':
			i++
		case quoted || b == '"':
			quoted = quoted != (b == '"')
		case b == '{':
			depth++
		case b == '}':
			depth--
		}
	}
	return depth > 0 && !quoted
}
