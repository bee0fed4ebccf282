package gomocup

import "errors"

// listingCommand is a command that is followed by a line for each point, and DONE.
type listingCommand struct {
	add  func(board brainBoard, line string) (brainBoard, error)
	done func(b *brain, o order, listed brainBoard) error
}

var listingCommands = map[string]listingCommand{
	"BOARD":      {addStone, (*brain).answerBoard},
	"YXBOARD":    {addStone, (*brain).setBoard},
	"SWAP2BOARD": {addPoint, (*brain).answerSwap2},

	"YXSOOSORVSTEP2": {addPoint, (*brain).soosorvChoose},
	"YXSOOSORVSTEP3": {addPoint, (*brain).soosorvFourth},
	"YXSOOSORVSTEP4": {addPoint, (*brain).soosorvChooseAgain},
	"YXSOOSORVSTEP5": {addPoint, (*brain).soosorvOffer},
	"YXSOOSORVSTEP6": {addPoint, (*brain).soosorvPick},

	"YXBLOCK":         {addPointOnce, (*brain).block},
	"YXBLOCKUNDO":     {addPointOnce, (*brain).unblock},
	"YXBLOCKPATH":     {addPoint, (*brain).blockPath},
	"YXBLOCKPATHUNDO": {addPoint, (*brain).unblockPath},

	"YXQUERYDATABASEALL":      {skipLine, (*brain).queryAllMoves},
	"YXQUERYDATABASEONE":      {skipLine, (*brain).queryPosition},
	"YXSETBESTMOVEDATABASE":   {skipLine, (*brain).editDatabase},
	"YXCLEARBESTMOVEDATABASE": {skipLine, (*brain).editDatabase},
	"YXEDITLABELDATABASE":     {skipLine, (*brain).editDatabase},
	"YXEDITTVDDATABASE":       {skipLine, (*brain).editDatabase},
	"YXDELETEDATABASEONE":     {skipLine, (*brain).editDatabase},
	"YXDELETEDATABASEALL":     {skipLine, (*brain).editDatabase},
}

// stoneListing gathers the lines of a listingCommand.
type stoneListing struct {
	listingCommand
	opened order
	board  brainBoard
	// refused says that ERROR was the answer, so the rest is skipped.
	refused bool
}

func (b *brain) openListing(o order) error {
	b.listing = &stoneListing{listingCommands[o.word], o, brainBoard{size: b.board.size}, b.board.size == 0}
	if b.listing.refused {
		return errNotStarted
	}
	return nil
}

func (b *brain) continueListing(o order) (err error) {
	l := b.listing
	if o.word == "DONE" {
		b.listing = nil
	}
	switch {
	case l.refused:
		return nil
	case o.word != "DONE":
		l.board, err = l.add(l.board, o.word+" "+o.rest)
		l.refused = err != nil
		return err
	}
	l.opened.ctx, l.opened.untilStop = o.ctx, o.untilStop
	return l.done(b, l.opened, l.board)
}

func addStone(board brainBoard, line string) (brainBoard, error) {
	fields, ok := orderNumbers(line)
	if !ok || len(fields) != 3 || fields[2] != 1 && fields[2] != 2 {
		return board, errors.New("a stone is needed, as x,y,1 or x,y,2")
	}
	p, err := board.point(fields[0], fields[1])
	if err != nil {
		return board, err
	}
	return board.with(p, fields[2] == 1)
}

func addPoint(board brainBoard, line string) (brainBoard, error) { return board.withText(line, false) }

// addPointOnce passes over a point that is listed already.
func addPointOnce(board brainBoard, line string) (brainBoard, error) {
	p, err := board.parse(line)
	if err != nil {
		return board, err
	}
	board, _ = board.with(p, false) // a refusal leaves it as it was
	return board, nil
}

func skipLine(board brainBoard, _ string) (brainBoard, error) { return board, nil }

func (b *brain) answerBoard(o order, listed brainBoard) error { return b.answer(o, listed, 1) }

func (b *brain) setBoard(_ order, listed brainBoard) error {
	b.board = listed
	return nil
}
