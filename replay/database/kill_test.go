package database_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"gomoku/replay/database"
)

// TestImportToBeKilled is the child of the next test. It says when it has come as far as it was told, and goes on.
func TestImportToBeKilled(t *testing.T) {
	if os.Getenv("KILL_DIR") == "" {
		t.Skip("only as a child")
	}
	at, err := strconv.ParseFloat(os.Getenv("KILL_AT"), 64)
	must(t, err)
	_, err = database.NewShelf(os.Getenv("KILL_DIR")).Import(t.Context(), database.ID(os.Getenv("KILL_ID")), []string{os.Getenv("KILL_FILE")},
		database.ReadOptions{Progress: func(done float64) {
			if done >= at {
				fmt.Println("now")
			}
		}})
	must(t, err)
	_, _ = io.Copy(io.Discard, os.Stdin) // until the kill
}

func TestKillDuringImportDamagesNothing(t *testing.T) {
	games, sgf := crowdedGames(2300, 4)
	many, all := file(t, "many.sgf", sgf), 4+len(withoutDuplicates(games))
	s := newShelved(t)
	s.add(file(t, "club.sgf", club))
	// The last kills fall while the part, its index and the manifest are written. Whenever they do, the test must pass.
	for _, moment := range []struct {
		at    string
		later time.Duration
	}{{"0.2", 0}, {"0.8", 0}, {"0.999", 0}, {"0.999", 5 * time.Millisecond}, {"0.999", 20 * time.Millisecond}} {
		child := exec.Command(os.Args[0], "-test.run=^TestImportToBeKilled$")
		child.Env = append(os.Environ(), "KILL_DIR="+s.dir, "KILL_ID="+string(s.id), "KILL_FILE="+many, "KILL_AT="+moment.at)
		_, err := child.StdinPipe()
		must(t, err)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		said, _ := bufio.NewReader(out).ReadString('\n')
		time.Sleep(moment.later)
		must(t, child.Process.Kill())
		_ = child.Wait() // it was killed
		equal(t, "the child's word", said, "now\n")

		db := s.open()
		if db.Len() != 4 && db.Len() != all {
			t.Fatalf("killed at %v, it holds %d games, and neither 4 nor %d", moment, db.Len(), all)
		}
		found, err := db.Explore(positionAfter(t, ""), database.Filter{})
		must(t, err)
		equal(t, "games in the index", found.Games, db.Len())
		_, err = db.Record(t.Context(), database.GameID(db.Len()-1))
		must(t, err)
		t.Logf("killed at %v: %d games, %d files", moment, db.Len(), len(s.files("*")))
	}
	s.add(many)
	equal(t, "games and files after another import", fmt.Sprint(s.open().Len(), len(s.files("*"))), fmt.Sprint(all, 3))
}
