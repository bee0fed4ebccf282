package command

// ID names a command. A mode names its private ones itself.
type ID string

// The commands that one part of the window declares and another shows.
const (
	NewGame      ID = "new game"
	Rematch      ID = "rematch"
	Names        ID = "names"
	Pass         ID = "pass"
	OfferDraw    ID = "offer a draw"
	Resign       ID = "resign"
	Pause        ID = "pause"
	SetClocks    ID = "set the clocks"
	Undo         ID = "undo"
	Redo         ID = "redo"
	Copy         ID = "copy"
	Paste        ID = "paste"
	Quit         ID = "quit"
	PlayOn       ID = "play on"
	PlayOut      ID = "play it out"
	MainLine     ID = "main line"
	FirstMove    ID = "first move"
	PreviousMove ID = "previous move"
	NextMove     ID = "next move"
	LastMove     ID = "last move"
	Autoplay     ID = "autoplay"
	NextSpeed    ID = "next speed"
	HideFuture   ID = "hide the moves to come"

	Hint         ID = "hint"
	Review       ID = "review"
	Retry        ID = "retry"
	BetterMove   ID = "better move"
	WinningLine  ID = "winning line"
	Analyse      ID = "analyse"
	NextLine     ID = "next line"
	FindBlackWin ID = "find Black's win"
	FindWhiteWin ID = "find White's win"
	Solver       ID = "solver"
	ExportProof  ID = "export the proof"

	PreviousTurningPoint ID = "previous turning point"
	NextTurningPoint     ID = "next turning point"

	ToggleStudy ID = "study board"
	Comment     ID = "comment"
	SetUp       ID = "set up"
	HandOver    ID = "hand over"
	ChooseRule  ID = "choose the rule"

	Play     ID = "play"
	Course   ID = "course"
	Puzzles  ID = "puzzles"
	Library  ID = "library"
	Progress ID = "progress"
	Back     ID = "back to the game"

	AddGames    ID = "add games to a database"
	FilterGames ID = "filter the games"
	ExportFound ID = "export the games found"

	ShowInvitation ID = "show the invitation"
	Say            ID = "say a phrase"
	LeaveFriend    ID = "leave the friend"

	FullScreen ID = "full screen"
	AddProfile ID = "add a profile"
	NewTab     ID = "new tab"
)
