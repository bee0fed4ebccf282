package gomocup

import (
	"regexp"
	"strconv"
	"strings"

	"gomoku/ai/engine"
)

var (
	// otherSubject marks a report on a move that is not the best, or on the opponent's time.
	otherSubject = regexp.MustCompile(`(?i)^\[?ponder|\(nbest\)|(?:^\(|\b(?:multipv|rank) )(?:[2-9]|[1-9]\d+)\b`)

	statedValue   = regexp.MustCompile(`(?i)(?:\b(?:evaluation|eval|ev|value|val|score(?: cp)?)(?:\s*[:=]\s*|\s+)|^\(1\) )((?:mate )?[^\s|,;()]+)( winrate \d)?`)
	statedWinRate = regexp.MustCompile(`(?i)\bwin ?rate[ :=]+([\d.]+%)`)

	forcedValue = regexp.MustCompile(`^([+-]?M|MATE -?|[WLD])(\d{1,3}|\*)$`)
	plainValue  = regexp.MustCompile(`^([+-]?\d{1,9}(?:\.\d+)?)(%?)$`)
)

// statedRating finds a program's figure for its best move in one of its messages.
func statedRating(message string) engine.Rating {
	var rating engine.Rating
	if match := statedValue.FindStringSubmatch(message); match != nil {
		rating = parseRating(strings.ToUpper(match[1]))
		// AlphaGomoku's "ev 55.3 winrate 50.1" is a share with no sign to say so.
		if rating.Kind == engine.RatedPoints && match[2] != "" && strings.Contains(match[1], ".") {
			rating = parseRating(match[1] + "%")
		}
	}
	if match := statedWinRate.FindStringSubmatch(message); match != nil && rating.Kind == engine.Unrated {
		rating = parseRating(match[1])
	}
	return rating
}

func parseRating(word string) engine.Rating {
	if match := forcedValue.FindStringSubmatch(word); match != nil {
		moves, _ := strconv.ParseFloat(match[2], 64) // Rapfi's "*", a result from its database, has no length
		switch sign := match[1]; {
		case sign == "D":
			return engine.Rating{Kind: engine.RatedDraw}
		case sign == "L", strings.Contains(sign, "-"):
			return engine.Rating{Kind: engine.RatedLoss, Value: moves}
		default:
			return engine.Rating{Kind: engine.RatedWin, Value: moves}
		}
	}
	match := plainValue.FindStringSubmatch(word)
	if match == nil {
		return engine.Rating{}
	}
	switch value, _ := strconv.ParseFloat(match[1], 64); {
	case match[2] == "":
		return engine.Rating{Kind: engine.RatedPoints, Value: value}
	case value >= 0 && value <= 100:
		return engine.Rating{Kind: engine.RatedPercent, Value: value}
	default:
		return engine.Rating{}
	}
}
