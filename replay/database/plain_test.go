package database_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/replay/database"
)

var gomocup = flag.String("gomocup", "", "a folder that holds folders of Gomocup's 15×15 Renju games, to compare with a plain replay")

// This file's replay uses none of the program's readers, keys, symmetries or rules.

type spot struct{ x, y int }

type plainGame struct {
	moves        []spot
	black, white string
	result       string // "B", "W", "D" or ""
}

func mirrored(s spot, way int) spot {
	for range way % 4 {
		s = spot{14 - s.y, s.x}
	}
	if way >= 4 {
		s.x = 14 - s.x
	}
	return s
}

// picture draws the board after some moves, in the way that sorts first.
func picture(moves []spot) (least string) {
	for way := range 8 {
		var board [225]byte
		for i, s := range moves {
			s = mirrored(s, way)
			board[s.y*15+s.x] = "xo"[i%2]
		}
		if text := string(board[:]); way == 0 || text < least {
			least = text
		}
	}
	return least
}

func counted(t database.Tally, result string) database.Tally {
	one := func(of string) int { return strings.Count(result, of) }
	return database.Tally{Games: t.Games + 1, Black: t.Black + one("B"), White: t.White + one("W"), Draw: t.Draw + one("D")}
}

type plainCount struct {
	moves []spot
	all   database.Tally
	next  map[string]database.Tally // by the picture after the move
}

func replayPlainly(games []plainGame) map[string]*plainCount {
	counts := map[string]*plainCount{}
	for _, g := range games {
		here := picture(nil)
		for n := range len(g.moves) + 1 {
			if counts[here] == nil {
				counts[here] = &plainCount{moves: g.moves[:n], next: map[string]database.Tally{}}
			}
			count := counts[here]
			if count.all = counted(count.all, g.result); n < len(g.moves) {
				here = picture(g.moves[:n+1])
				count.next[here] = counted(count.next[here], g.result)
			}
		}
	}
	return counts
}

func withoutDuplicates(games []plainGame) (kept []plainGame) {
	seen := map[string]bool{}
	for _, g := range games {
		var forms []string
		for way := range 8 {
			var moves []spot
			for _, s := range g.moves {
				moves = append(moves, mirrored(s, way))
			}
			forms = append(forms, fmt.Sprint(moves, g.black, "/", g.white, "/", g.result))
		}
		if form := slices.Min(forms); !seen[form] {
			seen[form], kept = true, append(kept, g)
		}
	}
	return kept
}

// compare asks for a position in one of its mirror images.
func (want *plainCount) compare(t *testing.T, way int, explore func(*core.Position) database.Found) {
	t.Helper()
	var moves []spot
	position := positionAfter(t, "")
	for _, s := range want.moves {
		s = mirrored(s, way)
		moves = append(moves, s)
		must(t, position.Play(core.Point{X: s.x, Y: s.y}))
	}
	found, next := explore(position), map[string]database.Tally{}
	for _, n := range found.Next {
		for _, p := range n.Points {
			next[picture(append(moves, spot{p.X, p.Y}))] = n.Tally
		}
	}
	if found.Tally != want.all || len(found.Next) != len(want.next) || !maps.Equal(next, want.next) {
		t.Fatalf("after %v: got %+v and %+v, want %+v and %+v", moves, found.Tally, found.Next, want.all, slices.Collect(maps.Values(want.next)))
	}
}

func compareAll(t *testing.T, games []plainGame, paths ...string) {
	t.Helper()
	distinct := withoutDuplicates(games)
	db, report := imported(t, paths...)
	equal(t, "added and duplicates", [2]int{report.Added, report.Duplicates}, [2]int{len(distinct), len(games) - len(distinct)})
	asked := 0
	for _, want := range replayPlainly(distinct) {
		asked++
		want.compare(t, asked%8, func(position *core.Position) database.Found {
			found, err := db.Explore(position, database.Filter{})
			must(t, err)
			equal(t, "hits", len(found.Hits), found.Games)
			return found
		})
	}
	all := replayPlainly(games)
	for _, n := range []int{0, 1, 5} {
		all[picture(games[0].moves[:n])].compare(t, n, func(position *core.Position) database.Found {
			found, _, err := database.ExploreFiles(t.Context(), paths, position, database.Optional[core.Variant]{}, database.ReadOptions{})
			must(t, err)
			return found
		})
	}
	t.Logf("%d games, %d of them duplicates, and %d positions", len(games), report.Duplicates, asked)
}

// crowdedGames keep to a few points, so that they often meet by other orders and in mirror images. None has a five.
func crowdedGames(count, side int) (games []plainGame, sgf string) {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range count {
		g := plainGame{black: "Ann", white: "Bo", result: []string{"B", "W", "D", ""}[random.IntN(4)]}
		fmt.Fprintf(&text, "(;GM[4]SZ[15]PB[Ann]PW[Bo]%s", map[string]string{"B": "RE[B+]", "W": "RE[W+]", "D": "RE[0]"}[g.result])
		for i, at := range random.Perm(side * side)[:5+random.IntN(side*side-6)] {
			s := spot{6 + at%side, 6 + at/side}
			g.moves = append(g.moves, s)
			fmt.Fprintf(&text, ";%c[%c%c]", "BW"[i%2], 'a'+s.x, 'a'+14-s.y)
		}
		games = append(games, g)
		text.WriteString(")\n")
	}
	return games, text.String()
}

func TestCountsEqualAPlainReplay(t *testing.T) {
	games, sgf := crowdedGames(400, 3)
	compareAll(t, slices.Concat(games, games), file(t, "games.sgf", sgf), file(t, "again.sgf", sgf))
}

// readPlainPSQ follows docs/other-formats.md: a game stands before an impossible move, a last five wins, and else the file's name tells.
func readPlainPSQ(t *testing.T, path string) plainGame {
	data, err := os.ReadFile(path)
	must(t, err)
	var g plainGame
	var names []string
	board, stopped := map[spot]string{}, false
	for _, line := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n")[1:] {
		var x, y, took int
		if n, _ := fmt.Sscanf(line, "%d,%d,%d", &x, &y, &took); n < 3 {
			names = append(names, line)
			continue
		}
		s := spot{x - 1, 15 - y}
		if stopped = stopped || board[s] != "" || min(x, y) < 1 || max(x, y) > 15; !stopped {
			board[s], g.moves = "BW"[len(g.moves)%2:][:1], append(g.moves, s)
		}
	}
	g.black, g.white, g.result = names[0], names[1], "DBW"[path[len(path)-len("0.psq")]-'0':][:1]
	last := g.moves[len(g.moves)-1]
	for _, way := range []spot{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		run := 1
		for _, sign := range []int{1, -1} {
			for n := sign; board[spot{last.x + n*way.x, last.y + n*way.y}] == board[last]; n += sign {
				run++
			}
		}
		if run == 5 || run > 5 && board[last] == "W" {
			g.result = board[last]
		}
	}
	return g
}

func TestGomocupEqualsAPlainReplay(t *testing.T) {
	if *gomocup == "" {
		t.Skip("-gomocup names no folder")
	}
	paths, err := filepath.Glob(filepath.Join(*gomocup, "*", "*.psq"))
	must(t, err)
	var games []plainGame
	for _, path := range paths {
		games = append(games, readPlainPSQ(t, path))
	}
	compareAll(t, games, *gomocup)
}

// plainShapeSearch lays every image of an area over every place of every position.
func plainShapeSearch(g plainGame, source []spot, from, to spot, eitherColor bool) (moves int, found bool) {
	var shape, board [15][15]int
	for i, s := range source {
		shape[s.x][s.y] = 1 - i%2*2
	}
	fits := func(way int, shift spot, sign int) bool {
		for x := from.x; x <= to.x; x++ {
			for y := from.y; y <= to.y; y++ {
				s := mirrored(spot{x, y}, way)
				if s = (spot{s.x + shift.x, s.y + shift.y}); min(s.x, s.y) < 0 || max(s.x, s.y) > 14 || board[s.x][s.y] != sign*shape[x][y] {
					return false
				}
			}
		}
		return true
	}
	for i, s := range g.moves {
		board[s.x][s.y] = 1 - i%2*2
		for way := range 8 {
			for n := range 9 * 9 {
				if shift := (spot{n%9 - 4, n/9 - 4}); fits(way, shift, 1) || eitherColor && fits(way, shift, -1) {
					return i + 1, true
				}
			}
		}
	}
	return 0, false
}

func TestShapesEqualAPlainSearch(t *testing.T) {
	games, sgf := crowdedGames(60, 4)
	db, _ := imported(t, file(t, "games.sgf", sgf))
	hits := 0
	for i, g := range games[:12] {
		position, from, to, eitherColor := positionAfter(t, ""), spot{6 + i%2, 6}, spot{8, 7 + i%3}, i%4 == 0
		for _, s := range g.moves {
			must(t, position.Play(core.Point{X: s.x, Y: s.y}))
		}
		shape, has := database.ShapeIn(&position.Board, database.Area{From: core.Point{X: to.x, Y: from.y}, To: core.Point{X: from.x, Y: to.y}}, eitherColor)
		if !has {
			continue
		}
		found, err := db.FindShape(t.Context(), shape, database.Filter{})
		must(t, err)
		var want []database.Hit
		for id, other := range games {
			if moves, is := plainShapeSearch(other, g.moves, from, to, eitherColor); is {
				want = append(want, database.Hit{Game: database.GameID(id), Moves: uint16(moves)})
			}
		}
		equal(t, "hits", fmt.Sprint(found.Hits), fmt.Sprint(want))
		hits += len(want)
	}
	if hits < 50 {
		t.Fatalf("only %d hits were compared", hits)
	}
}
