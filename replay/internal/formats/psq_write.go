package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/replay/internal/charset"
)

// psqLine lists the nodes that a .psq file holds: the main line's stones up to its first pass.
func psqLine(record *game.Record) (line []game.NodeID) {
	for _, id := range record.Path(lineEnd(record)) {
		if action := record.Action(id); action.Kind == core.Pass {
			break
		} else if action.PutsStone() {
			line = append(line, id)
		}
	}
	return line
}

// psqTrailer returns the trailer that was read, if the game still ends where it did.
func psqTrailer(record *game.Record) []string {
	end := game.Root
	if line := psqLine(record); line != nil {
		end = line[len(line)-1]
	}
	return valuesOf(record.Note(end), game.FromPSQ, psqTrailerProperty)
}

// PSQHolds tells the rule and the event that the record's .psq file will state, and how many of its carried properties.
func PSQHolds(record *game.Record) (rules core.Rules, event string, properties int) {
	trailer := psqTrailer(record)
	for _, p := range record.Note(game.Root).Properties {
		if p.From == game.FromPSQ && p.Name != psqTrailerProperty {
			properties++
		}
	}
	event = leagueOf(trailer)
	return ruleOf(event, record.Rules.Size), event, properties + len(trailer)
}

// PSQCharset is the one that the names came in, or else UTF-8.
func PSQCharset(record *game.Record) charset.Charset { return cmp.Or(CharsetOf(record), charset.UTF8) }

var psqCodes = regexp.MustCompile(`^\d+:\d+$`)

// WritePSQ writes the main line up to its first pass.
func WritePSQ(record *game.Record) []byte {
	size, root := record.Rules.Size, record.Note(game.Root)
	codes, starter := psqPeople, min(1, len(valuesOf(root, game.FromPSQ, psqStarterProperty)))
	if carried := valuesOf(root, game.FromPSQ, psqPlayersProperty); carried != nil && psqCodes.MatchString(carried[0]) {
		codes = carried[0]
	}
	lines := []string{fmt.Sprintf("Piskvorky %dx%d, %s, %d", size, size, codes, starter)}
	for _, id := range psqLine(record) {
		point := record.Action(id).Point
		lines = append(lines, fmt.Sprintf("%d,%d,%d", point.X+1, size-point.Y, record.Note(id).Took.Milliseconds()))
	}
	state, _ := record.StateAt(record.End)
	var slots [2]game.Player
	slots[starter], slots[1-starter] = record.Players[state.SeatOf(core.Black)], record.Players[state.SeatOf(core.White)]
	if slots[0].Name != "" || slots[1].Name != "" {
		engines := valuesOf(root, game.FromPSQ, psqEngineProperty)
		lines = append(lines, psqName(slots[0], 1, engines), psqName(slots[1], 2, engines))
	}
	for _, line := range orElse(psqTrailer(record), psqNoStatus) {
		lines = append(lines, psqSafe(oneLine(line)))
	}
	return PSQCharset(record).Encode(strings.Join(lines, "\r\n") + "\r\n")
}

// psqName marks a person as one, since Piskvork takes any other name for an engine's path.
func psqName(player game.Player, slot int, engines []string) string {
	name := strings.TrimRight(oneLine(player.Name), ",; ")
	if name != "" && (player.External || slices.Contains(engines, name)) {
		return psqSafe(name)
	}
	return strings.TrimSpace(fmt.Sprintf("homo-%d %s", slot, name))
}

// psqSafe keeps a line from reading as a move or a header.
func psqSafe(line string) string {
	if _, fields := psqMove(line); fields > 0 || psqStart.MatchString(line) {
		return "_" + line
	}
	return line
}
