package document

import (
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/engines"
	"gomoku/gui/internal/explorer"
	"gomoku/gui/internal/keeper"
	"gomoku/gui/internal/prefs"
	"gomoku/gui/internal/profile"
	"gomoku/gui/internal/progress"
	"gomoku/gui/internal/sound"
	"gomoku/gui/internal/task"
	"gomoku/gui/internal/view"
)

// Services are what all documents share.
type Services struct {
	Host     Host
	Dialogs  Asker
	Prefs    *prefs.Store
	Engines  *engines.Maker
	Profiles *profile.Family
	Progress *progress.Keeper // the current profile's
	Explorer *explorer.Explorer
	Kept     *keeper.Keeper
	Disk     *task.Queue
	Play     func(sound.Effect)
	Modes    []Opener // from the bottom up
}

// Host is the list of documents, as one of them sees it.
type Host interface {
	Perform(command.ID)
	// OpenStudy puts a copy of a game's record on the study board, in front.
	OpenStudy(of *Document) *Document
	LeaveStudy(study *Document)
	// OpenFound shows a game that the explorer has listed, at the place where it was found.
	OpenFound(found *explorer.Answer, row int)
	// StoreChanged hears that a document's automatic saving has failed, or works again.
	StoreChanged(*Document)
}

// Asker puts a question to the player. It returns the function that takes the question back.
type Asker interface {
	Ask(view.Question) (withdraw func())
}
