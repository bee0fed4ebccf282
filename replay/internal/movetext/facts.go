package movetext

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
)

// fill takes from other what f does not state.
func (f *Facts) fill(other *Facts) {
	if *other == (Facts{}) {
		return
	}
	if f.Outcome == game.NoOutcome {
		f.Outcome, f.Ending = other.Outcome, cmp.Or(other.Ending, f.Ending)
	}
	f.Size, f.Line, f.Rule = cmp.Or(f.Size, other.Size), cmp.Or(f.Line, other.Line), cmp.Or(f.Rule, other.Rule)
	f.FoulsLose, f.Opening, f.First = f.FoulsLose || other.FoulsLose, cmp.Or(f.Opening, other.Opening), cmp.Or(f.First, other.First)
	f.Black, f.White, f.Title = cmp.Or(f.Black, other.Black), cmp.Or(f.White, other.White), cmp.Or(f.Title, other.Title)
	f.Event, f.Site = cmp.Or(f.Event, other.Event), cmp.Or(f.Site, other.Site)
	f.Round, f.Date = cmp.Or(f.Round, other.Round), cmp.Or(f.Date, other.Date)
}

// longestFact bounds a name or a title.
const longestFact = 200

// set takes the value of a field, and reports whether the role is one of a game's facts.
func (f *Facts) set(key role, value string) bool {
	if value = strings.Trim(value, " \t\n,;|\""); len(value) > longestFact {
		value = excerpt(value)
	}
	texts := [...]*string{
		blackRole: &f.Black, whiteRole: &f.White, titleRole: &f.Title, eventRole: &f.Event, siteRole: &f.Site, roundRole: &f.Round,
		dateRole: &f.Date, otherRole: nil,
	}
	switch key {
	case ruleRole:
		if stated, ok := statedIn(value); ok {
			f.fill(&stated.Facts)
		} else {
			f.Rule = value
		}
	case sizeRole:
		f.Size, _ = strconv.Atoi(value[:len(value)-len(strings.TrimLeftFunc(value, isDigit))])
	case resultRole, winnerRole:
		f.setResult(key, value)
	case endingRole:
		f.Ending = endingIn(strings.ToLower(value))
	default:
		if texts[key] == nil {
			return false
		}
		*texts[key] = value
	}
	return true
}

// setResult ignores "1-0", which may name a seat.
func (f *Facts) setResult(key role, value string) {
	colour, _, _ := strings.Cut(value, "+")
	switch told := resultIn(value); {
	case told.Outcome != game.NoOutcome:
		f.Outcome, f.Ending = told.Outcome, cmp.Or(told.Ending, f.Ending)
	case value == "":
	case key == winnerRole && value == f.Black:
		f.Outcome = game.BlackWon
	case key == winnerRole && value == f.White:
		f.Outcome = game.WhiteWon
	case !strings.Contains(colour, " ") || key == winnerRole:
		f.Outcome = game.WinFor(colourOf(colour))
	}
}

// result is an outcome told in words. "Resigns" alone has an Ending and no Outcome.
type result struct {
	Outcome game.Outcome
	Ending  core.ActionKind
}

const (
	blackWords = `\bblack\b|黑|黒|先手|흑`
	whiteWords = `\bwhite\b|白|后手|後手|백`
)

var (
	resultStems = []string{"draw", "jigo", "black", "white"}
	drawWords   = regexp.MustCompile(`\bdrawn?\b|\bjigo\b|和棋|和局|平局|引き?分|満局|무승부`)
	sideWords   = regexp.MustCompile(`(?:(` + blackWords + `)|` + whiteWords + `)(?:[方棋の ]|has )*` +
		`(?:(wins\b|won\b|win\b|[胜勝승]|中盘胜|获胜|獲勝)|resign|los[et]|(?:ran )?out of time|[负負패]|认输|認輸|投了|超时|超時)`)
)

// OutcomeIn finds a result told in words, and returns those words in lower case.
func OutcomeIn(text string) (game.Outcome, string) {
	if text = strings.ToLower(text); !strings.ContainsAny(text, "和平引満무黑黒白手흑백") && !slices.ContainsFunc(resultStems, func(stem string) bool { return strings.Contains(text, stem) }) {
		return game.NoOutcome, "" // which spares most text the patterns
	}
	if words := drawWords.FindString(text); words != "" {
		return game.Drawn, words
	}
	match := sideWords.FindStringSubmatch(text)
	switch {
	case match == nil:
		return game.NoOutcome, ""
	case (match[1] != "") == (match[2] != ""):
		return game.BlackWon, match[0]
	}
	return game.WhiteWon, match[0]
}

func endingIn(text string) core.ActionKind {
	for _, ending := range []struct {
		kind  core.ActionKind
		words []string
	}{
		{core.Resign, []string{"resign", "认输", "認輸", "投了"}},
		{core.Timeout, []string{"on time", "of time", "timeout", "超时", "超時"}},
		{core.AgreeDraw, []string{"agreed"}},
	} {
		for _, words := range ending.words {
			if strings.Contains(text, words) {
				return ending.kind
			}
		}
	}
	return 0
}

// resultIn leaves out a question or an offer, such as "draw?".
func resultIn(text string) (told result) {
	if text = strings.ToLower(text); len(text) > longestFact || strings.ContainsAny(text, "?？") || strings.Contains(text, "offer") {
		return told
	}
	told.Outcome, _ = OutcomeIn(text)
	told.Ending = endingIn(text)
	bare := strings.Trim(text, " .!")
	if told.Outcome == game.NoOutcome && strings.Contains(bare, " ") || (told.Ending == core.AgreeDraw) != (told.Outcome == game.Drawn) {
		told.Ending = 0
	}
	return told
}

// statement is text that consists of facts and set-up stones alone, as "renju, fouls lose, White resigns" does.
type statement struct {
	Facts
	note game.Note
}

var (
	variantNames = func() map[string]core.Variant {
		names := map[string]core.Variant{
			"free style": core.Freestyle, "无禁手": core.Freestyle, "無禁手": core.Freestyle,
			"连珠": core.Renju, "連珠": core.Renju, "有禁手": core.Renju, "рэндзю": core.Renju,
		}
		for variant := core.Freestyle; variant <= core.CaroOverline; variant++ {
			names[variant.String()] = variant
		}
		return names
	}()
	openingNames = func() map[string]opening.Rule {
		names := map[string]opening.Rule{}
		for rule := opening.Pro; rule <= opening.Taraguchi10; rule++ {
			names[rule.String()] = rule
		}
		return names
	}()
	lineLength  = regexp.MustCompile(`^([3-6]) in a row$`)
	wholeResult = regexp.MustCompile(`^(?: (?:by resignation|on time|agreed)|s|es|ed|es on time| on time|s on time|ち|け)?$`)
)

func statedIn(text string) (s statement, ok bool) {
	for part := range strings.SplitSeq(strings.Map(fold, text), ",") {
		if !s.add(strings.ToLower(strings.Trim(part, " .:"))) {
			return statement{}, false
		}
	}
	return s, true
}

func (s *statement) add(part string) bool {
	first, rest, _ := strings.Cut(part, " ")
	name := strings.TrimSuffix(strings.TrimSuffix(part, " rules"), " rule")
	variant, isVariant := variantNames[name]
	rule := openingNames[strings.TrimSuffix(name, " opening")]
	switch colour := colourOf(first); {
	case isVariant:
		s.Rule = variant.String()
	case rule != opening.None && part != "swap":
		s.Opening = rule
	case part == "fouls lose":
		s.FoulsLose = true
	case colour != core.Empty && (rest == "first" || rest == "moves first" || rest == "starts"):
		s.First = colour
	case colour != core.Empty && (rest == "to move" || rest == "to play"):
		s.note.ToMove = colour
	case strings.HasSuffix(part, "先") && colourOf(strings.TrimSuffix(part, "先")) != core.Empty:
		s.note.ToMove = colourOf(strings.TrimSuffix(part, "先"))
	case first == "clear":
		return s.addStones(core.Empty, rest)
	case first == "add":
		word, points, _ := strings.Cut(rest, " ")
		return colourOf(word) != core.Empty && s.addStones(colourOf(word), points)
	case len(part) > longestFact/4:
		return false
	case lineLength.MatchString(part):
		s.Line = int(part[0] - '0')
	default:
		return s.addSizeOrResult(part)
	}
	return true
}

func (s *statement) addSizeOrResult(part string) bool {
	l := lexer{text: part}
	if side, count, end := l.digits(0); count > 0 && end < len(part) && l.sizeEnd(side, end) == len(part) {
		s.Size = side
		return true
	}
	_, words := OutcomeIn(part)
	rest, leads := strings.CutPrefix(part, words)
	if words == "" || !leads || !wholeResult.MatchString(rest) {
		return false
	}
	told := resultIn(part)
	s.Outcome, s.Ending = told.Outcome, told.Ending
	return true
}

func (s *statement) addStones(colour core.Color, points string) bool {
	for name := range strings.FieldsSeq(points) {
		point, err := core.ParsePoint(name)
		if err != nil {
			return false
		}
		s.note.Setup = append(s.note.Setup, game.Stone{Point: point, Color: colour})
	}
	return points != ""
}
