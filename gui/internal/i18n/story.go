package i18n

import (
	"gomoku/core"
	"gomoku/replay/review/story"
	"gomoku/replay/review/whatif"
)

// Beat tells one step of a line, in a sentence for each stone and one for a threat that cannot be stopped.
func (c Commentary) Beat(beat *story.Beat) (sentences []string) {
	for _, stone := range beat.Stones() {
		sentences = append(sentences, c.Stone(stone))
	}
	attack := &beat.Attack
	switch defender := c.Side(attack.Color.Other()); {
	case attack.Makes == story.ForbiddenBlock:
		return append(sentences, c.forbiddenBlock(attack.Color.Other(), attack.Foul.Point, attack.Foul.Kind))
	case attack.Makes == story.OpenFour && c.namesShapes():
		return append(sentences, c.T("{side} cannot block both ends.", defender))
	case attack.Makes.Unstoppable():
		return append(sentences, c.T("{side} cannot block both.", defender))
	default:
		return sentences
	}
}

// Stone says what a move does.
func (c Commentary) Stone(s *story.Stone) string {
	if deed := c.Deed(s); deed != "" {
		return deed
	}
	return c.T("{side} plays {point}.", c.Side(s.Color), Point(s.Point))
}

// Deed is Stone, but empty for a move that does nothing plain.
func (c Commentary) Deed(s *story.Stone) string {
	side, point, made := c.Side(s.Color), Point(s.Point), c.threat(s.Makes)
	switch blocks := s.Stops == core.Four || s.Stops != 0 && c.namesShapes(); {
	case s.After.Result.Ending == core.ByFoul:
		foul, _ := s.After.Foul(s.Point, s.Color)
		return c.T("{point} is forbidden for {side}: it makes {foul}.", point, side, c.Foul(foul.Kind))
	case s.Makes == story.Five:
		return c.T("{side} plays {point}, and wins.", side, point)
	case blocks && made != "":
		return c.T("{side} blocks at {point}, and makes {shape}.", side, point, made)
	case made != "":
		return c.T("{side}'s {point} makes {shape}.", side, point, made)
	case s.Only:
		return c.T("{side} must block at {point}.", side, point)
	case blocks:
		return c.T("{side} blocks at {point}.", side, point)
	case s.Prepares != 0 && c.namesShapes():
		return c.T("{side} plays {point}, and gets ready to make {shape} at {next}.", side, point, c.threat(s.Prepares), Point(s.Next))
	default:
		return ""
	}
}

// threat is empty for one that has no name on this board.
func (c Commentary) threat(threat story.Threat) string {
	switch {
	case c.namesShapes():
		return [...]string{
			story.OpenThree: c.T("an open three"), story.DoubleThree: c.T("two open threes at once"),
			story.Four: c.T("a four"), story.FourThree: c.T("a four and an open three at once"), story.ForbiddenBlock: c.T("a four"),
			story.DoubleFour: c.T("two fours at once"), story.OpenFour: c.T("an open four"), story.Five: c.T("a five"),
		}[threat]
	case threat.Unstoppable():
		return c.T("two threats at once")
	case threat >= story.Four:
		return c.T("a threat to win")
	default:
		return ""
	}
}

// Outcome is the short answer to "what if".
func (c Commentary) Outcome(answer *whatif.Answer) string {
	switch result := answer.Try.After.Result; {
	case answer.Winner != core.Empty:
		return c.T("Then {side} wins.", c.Side(answer.Winner))
	case result.Over():
		return c.T("Then it is a draw.")
	default:
		return c.Standing(shareOf(answer.Try.Color, answer.Chance))
	}
}

// Odds is Outcome in figures, where nothing is certain.
func (c Commentary) Odds(answer *whatif.Answer) string {
	if answer.Try.After.Result.Over() {
		return ""
	}
	return c.Chances(shareOf(answer.Try.Color, answer.Chance))
}
