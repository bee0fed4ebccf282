package command

// Menu is one of the menu bar's.
type Menu uint8

// The menus, from the left.
const (
	GameMenu Menu = iota
	EditMenu
	ModeMenu
	BoardMenu
	StudyMenu
	LearnMenu
	HelpMenu
	MenuCount
)

// Place is where a command stands in the menus. Its hundreds are the menu, counted from 1, and a separator
// comes wherever the tens change. At one place, commands keep the order in which they were added.
type Place uint16

// The places.
const (
	NoMenu Place = 0

	GameNew     Place = 100
	GameAgain   Place = 101
	GameInPlay  Place = 102
	GameOpen    Place = 110
	GameLibrary Place = 111
	GameSave    Place = 112
	GameExport  Place = 113
	GameFile    Place = 120
	GameTabs    Place = 121
	GameQuit    Place = 130

	EditUndo      Place = 200
	EditClipboard Place = 210
	EditDetails   Place = 220
	EditSettings  Place = 230

	// These share one submenu.
	EditProfiles    Place = 231
	EditProfilesAdd Place = 232
	EditProfilesOwn Place = 233

	ModePlayers  Place = 300
	ModeOpponent Place = 310
	ModeFirst    Place = 320
	ModeMore     Place = 330

	BoardSize   Place = 400
	BoardCustom Place = 401
	BoardReplay Place = 410
	BoardLook   Place = 411

	StudyAnalysis Place = 500
	StudyWins     Place = 501
	StudyKept     Place = 505
	StudyKeptFile Place = 506
	StudyBoard    Place = 510
	StudyEdit     Place = 511
	StudyTurn     Place = 512
	StudyBranch   Place = 515
	StudyRule     Place = 520
	StudyPages    Place = 521

	// These share one submenu.
	StudyExplorer     Place = 507
	StudyDatabase     Place = 508
	StudyDatabaseFile Place = 509

	// These share one submenu.
	StudyTree       Place = 513
	StudyTreeSearch Place = 514

	LearnDoors    Place = 600
	LearnProgress Place = 601
	LearnTeach    Place = 602
	LearnHint     Place = 610
	LearnReview   Place = 611
	LearnBatch    Place = 612
	LearnMoments  Place = 620
	LearnLists    Place = 630

	Help Place = 700
)

// Menu returns the menu of any place but NoMenu.
func (p Place) Menu() Menu { return Menu(p/100 - 1) }

// Beside reports whether no separator divides two places.
func (p Place) Beside(other Place) bool { return p/10 == other/10 }
