package gomocup

import (
	"errors"
	"fmt"
	"slices"

	"gomoku/core"
	"gomoku/core/opening"
)

// Yixin-Board's six steps of Soosõrv-8. Each lists the stones so far and tells nothing of the
// swaps, so the engine is given the seat that is to act as if there had been none.

var keepColours = core.Action{Kind: core.Keep}

// soosorvDeclared lists the actions up to the naming of count fifth moves, given four stones.
func soosorvDeclared(stones []core.Point, count int) []core.Action {
	return append(placing(stones[:3]), keepColours, core.PlaceAt(stones[3]), core.Action{Kind: core.Declare, Count: count})
}

// soosorvTold is soosorvDeclared for a step that names the count after its word.
func soosorvTold(o order, listed brainBoard) ([]core.Action, error) {
	count, ok := orderNumbers(o.rest)
	if !ok || len(count) != 1 {
		return nil, errors.New("the number of fifth moves is needed")
	}
	if err := needStones(o, listed, 4); err != nil {
		return nil, err
	}
	return soosorvDeclared(listed.points(), count[0]), nil
}

func (b *brain) soosorvLay(o order) error {
	turn, err := b.takeStep(o, opening.Soosorv8, nil, opening.Place)
	if err == nil {
		b.sayLaid("SOOSORV", turn)
	}
	return err
}

func (b *brain) soosorvChoose(o order, listed brainBoard) error {
	if err := needStones(o, listed, 3); err != nil {
		return err
	}
	turn, err := b.takeStep(o, opening.Soosorv8, placing(listed.points()), opening.Choose)
	if err == nil {
		b.say("MESSAGE SOOSORV SWAP1 " + yesOrNo(turn.holds() == core.Black))
	}
	return err
}

func (b *brain) soosorvFourth(o order, listed brainBoard) error {
	if err := needStones(o, listed, 3); err != nil {
		return err
	}
	turn, err := b.takeStep(o, opening.Soosorv8, append(placing(listed.points()), keepColours), opening.Place, opening.Declare)
	if err == nil {
		b.say(fmt.Sprintf("MESSAGE SOOSORV MOVE4 %s %d", b.board.spellApart(turn.laid()[0]), turn.state.Opening.Count()))
	}
	return err
}

func (b *brain) soosorvChooseAgain(o order, listed brainBoard) error {
	before, err := soosorvTold(o, listed)
	if err != nil {
		return err
	}
	turn, err := b.takeStep(o, opening.Soosorv8, before, opening.Choose)
	if err == nil {
		b.say("MESSAGE SOOSORV SWAP2 " + yesOrNo(turn.holds() == core.White))
	}
	return err
}

func (b *brain) soosorvOffer(o order, listed brainBoard) error {
	before, err := soosorvTold(o, listed)
	if err != nil {
		return err
	}
	turn, err := b.takeStep(o, opening.Soosorv8, append(before, keepColours), opening.Offer)
	if err != nil {
		return err
	}
	b.say("MESSAGE SOOSORV MOVE5 REFRESH")
	for _, offer := range turn.actions {
		b.say("MESSAGE SOOSORV MOVE5 " + b.board.spellApart(offer.Point))
	}
	b.say("MESSAGE SOOSORV MOVE5 DONE")
	return nil
}

// soosorvPick is given four stones and then the offers.
func (b *brain) soosorvPick(o order, listed brainBoard) error {
	points := listed.points()
	if len(points) < 5 || slices.Contains(points, servedPass) {
		return fmt.Errorf("%s takes 4 stones and the fifth moves", o.word)
	}
	board := core.NewBoard(listed.size)
	for i, color := range []core.Color{core.Black, core.White, core.Black, core.White} {
		board.Set(points[i], color)
	}
	// Yixin-Board lets a person offer mirror images, which are one choice.
	var offers []core.Action
	var seen []core.Point
	for _, p := range points[4:] {
		if !slices.Contains(seen, p) {
			offers, seen = append(offers, core.Action{Kind: core.Offer, Point: p}), append(seen, opening.Twins(&board, p)...)
		}
	}
	before := slices.Concat(soosorvDeclared(points, len(offers)), []core.Action{keepColours}, offers)
	turn, err := b.takeStep(o, opening.Soosorv8, before, opening.Pick)
	if err == nil {
		b.say("MESSAGE SOOSORV MOVE5C " + b.board.spellApart(turn.laid()[0]))
	}
	return err
}
