package formats

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
)

var (
	playOKStart = regexp.MustCompile(`(?i)\[\s*(?:Event|Site|Date|Round|Black|White|Result|GameType)\s+["“]`)
	playOKLink  = regexp.MustCompile(`(?i)(?:playok\.com|kurnik\.\w+)/\S*?[?&]g=(\w\w)([^\s#&"<>]*)`)
	playOKTag   = regexp.MustCompile(`^\s*\[\s*(\w+)\s+["“](.*?)["”]\s*\]`)
	playOKType  = regexp.MustCompile(`^(\d+)\s*[,;]\s*(\d{1,4})`)
	chessMove   = regexp.MustCompile(`^(?:[NBRQK][a-h]?x?[a-h][1-8]|O-O)`)
)

const maxTagLength = 500

// playOKResults are the first seat's, which the tags call Black.
var playOKResults = map[string]game.Outcome{
	"1-0": game.BlackWon, "0-1": game.WhiteWon, "1/2-1/2": game.Drawn, "½-½": game.Drawn, "*": game.NoOutcome,
}

// playOKGame holds the names and the result by seat until finish.
type playOKGame struct {
	*Game
	tags           map[string]bool
	swap2          bool
	chosen, turned bool // the colours were chosen; the first seat got White
	ended          bool
	line           int
	number         int // of the last pair of moves
	remarks        pgnRemarks
}

func (r *reading) readPlayOK(text string) error {
	if playOKStart.MatchString(text[:min(len(text), 4*HeadSize)]) {
		return r.readPlayOKRecords(text)
	}
	for line := range linesOf(text) {
		if err := r.spend(len(line.text)); err != nil {
			return err
		}
		for _, link := range playOKLink.FindAllStringSubmatch(line.text, MaxGames+1) {
			if err := r.readPlayOKLink(link[1], link[2], line.number); err != nil {
				return err
			}
		}
		if err := r.tick(line.end, len(text)); err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) readPlayOKLink(kind, payload string, line int) error {
	if !strings.EqualFold(kind, "gm") {
		return &Error{Reason: ErrOtherGame, Line: line}
	}
	if unescaped, err := url.PathUnescape(payload); err == nil {
		payload = unescaped
	}
	switch payload = strings.TrimRight(payload, ".,;:!?)"); {
	case strings.HasPrefix(payload, "."):
		standard := strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(payload[1:])
		record, err := base64.RawStdEncoding.DecodeString(standard)
		if err != nil {
			return refuse(ErrDamaged, line, "the link's record: %w", err)
		}
		return r.readPlayOKRecords(plainLines(strings.ToValidUTF8(string(record), "\uFFFD")))
	case strings.Trim(payload, "0123456789") == "":
		return &Error{Reason: ErrLinkOnly, Line: line}
	}
	g := newPlayOKGame()
	g.ended = true
	for word := range strings.FieldsFuncSeq(payload, func(r rune) bool { return strings.ContainsRune("+, ", r) }) {
		var ok bool
		if g.moves, ok = appendMoves(g.moves, word); !ok && word != "black" && word != "white" && word != "--" {
			return refuse(ErrDamaged, line, "%q in the link is not a list of moves", excerpt(word))
		}
	}
	return r.addPlayOK(g)
}

func newPlayOKGame() *playOKGame {
	return &playOKGame{Game: newGame(RenjuSize), tags: map[string]bool{}}
}

func (r *reading) readPlayOKRecords(text string) error {
	var g *playOKGame
	if !playOKStart.MatchString(text) {
		g = newPlayOKGame() // a link's record may have no tags
	}
	for line := range linesOf(text) {
		if err := cmp.Or(r.spend(len(line.text)), r.tick(line.end, len(text))); err != nil {
			return err
		}
		for rest := line.text; rest != ""; {
			var tag []string
			var words string
			var err error
			switch tag, words, rest = cutTag(rest); {
			case tag != nil:
				name := strings.ToLower(tag[1])
				if g != nil && (g.ended || len(g.moves) > 0 || g.tags[name]) {
					err, g = r.addPlayOK(g), nil
				}
				if g == nil {
					g = newPlayOKGame()
				}
				err = cmp.Or(err, g.readTag(name, tag[2], line.number))
			case words[0] == '[' && line.end == len(text) && rest == "" && !strings.Contains(words, "]"):
				err = refuse(ErrCutShort, line.number, "%q is half a tag", excerpt(words))
			case g != nil:
				err = g.readText(words, line.number)
			}
			if err != nil {
				return err
			}
		}
	}
	switch {
	case g == nil:
		return refuse(ErrDamaged, 1, "no tag is complete")
	case len(g.moves) == 0 && !g.ended:
		return refuse(ErrCutShort, lineAt(text, len(text)), "no moves follow the tags")
	}
	return r.addPlayOK(g)
}

// cutTag takes a tag, or else the words up to the next bracket, from the start of a line.
func cutTag(line string) (tag []string, words, rest string) {
	if tag = playOKTag.FindStringSubmatch(line[:min(len(line), maxTagLength)]); tag != nil {
		return tag, "", line[len(tag[0]):]
	}
	if next := strings.IndexByte(line[1:], '['); next >= 0 {
		return nil, line[:next+1], line[next+1:]
	}
	return nil, line, ""
}

func (g *playOKGame) readTag(name, value string, line int) error {
	g.tags[name], g.line = true, line
	switch name {
	case "black":
		g.Black = known(value)
	case "white":
		g.White = known(value)
	case "event":
		g.Info.Event = known(value)
	case "site":
		g.Info.Site = known(value)
	case "round":
		g.Info.Round = known(value)
	case "date":
		g.Info.Date = dateOf(value)
	case "result":
		g.Info.Stated = playOKResults[strings.TrimSpace(value)]
	case "gametype":
		match := playOKType.FindStringSubmatch(strings.TrimSpace(value))
		if match == nil || match[1][0] != '6' {
			return refuse(ErrOtherGame, line, "GameType %q", excerpt(value))
		}
		if g.Rules.Variant, g.swap2 = core.Standard, match[1] == "61"; g.swap2 {
			g.Info.Rule = "Standard, Swap2"
		}
		return g.setBoard(number(match[2]), number(match[2]), line)
	}
	return nil
}

func (g *playOKGame) readWords(text string, line int) error {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return isBlank(r) || strings.ContainsRune(".,;", r) }) {
		if g.ended {
			return nil
		}
		g.line = line
		var isMove bool
		before := len(g.moves)
		if g.moves, isMove = appendMoves(g.moves, strings.TrimRight(word, "!?")); len(g.moves) > MaxMoves {
			return &Error{Reason: ErrTooMany}
		}
		outcome, isResult := playOKResults[strings.ReplaceAll(word, "–", "-")]
		switch black, white := strings.EqualFold(word, "black"), strings.EqualFold(word, "white"); {
		case isMove:
			if before%2 == 0 { // a variation finds its place by these numbers
				g.remarks.note(strconv.Itoa(before/2+1) + ".")
			}
			g.remarks.note(word)
		case strings.Trim(word, "-–—") == "": // a turn without a stone
		case word[0] == '$' && strings.Trim(word[1:], "0123456789") == "": // PGN's "!" or "?"
		case word == strconv.Itoa(g.number+1) || word == strconv.Itoa(g.number):
			g.number = number(word)
		case isResult:
			g.ended, g.Info.Stated = true, cmp.Or(outcome, g.Info.Stated)
		case (black || white) && !g.chosen && (len(g.moves) == 3 || len(g.moves) == 5):
			// After three stones the second seat chooses, and after five the first.
			g.chosen, g.turned = true, black == (len(g.moves) == 3)
		case chessMove.MatchString(word) && !g.tags["gametype"]:
			return refuse(ErrOtherGame, line, "%q is a move of chess", excerpt(word))
		default:
			g.warnings.add(Skipped, line, word)
		}
	}
	return nil
}

// finish turns seats into colours.
func (g *playOKGame) finish() {
	if !g.ended && (g.tags["result"] || g.tags["gametype"] || len(g.tags) == 0) {
		g.warnings.add(CutShort, g.line, "")
	}
	won := g.Info.Stated == game.BlackWon || g.Info.Stated == game.WhiteWon
	switch {
	case g.turned:
		if g.Black, g.White = g.White, g.Black; won {
			g.Info.Stated = game.BlackWon + game.WhiteWon - g.Info.Stated
		}
	case g.swap2 && !g.chosen && len(g.moves) <= 5: // it ended before anyone had a colour
		g.Info.Title, g.Black, g.White = strings.Trim(g.Black+" - "+g.White, " -"), "", ""
		if won {
			g.Info.Stated = game.NoOutcome
		}
	}
}
