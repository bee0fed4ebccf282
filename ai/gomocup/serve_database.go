package gomocup

import "errors"

// The engine keeps no database of positions, so Yixin-Board's queries find nothing and its edits are refused.

var (
	errNoDatabase = errors.New("this engine keeps no database")
	errNoHashFile = errors.New("this engine keeps no hash table in a file")
)

// fileCommands have a file's name on the next line. Each is refused with its reason.
var fileCommands = map[string]error{
	"YXSETDATABASE": errNoDatabase, "YXDBTOPOS": errNoDatabase, "YXDBTOTXT": errNoDatabase, "YXTXTTODB": errNoDatabase,
	"YXHASHDUMP": errNoHashFile, "YXHASHLOAD": errNoHashFile,
}

func (b *brain) queryAllMoves(order, brainBoard) error {
	b.say("MESSAGE DATABASE REFRESH")
	b.say("MESSAGE DATABASE DONE")
	return nil
}

func (b *brain) queryPosition(order, brainBoard) error {
	b.say("MESSAGE DATABASE ONE 0 0 0") // no tag, value or depth
	return nil
}

func (b *brain) editDatabase(order, brainBoard) error { return errNoDatabase }
