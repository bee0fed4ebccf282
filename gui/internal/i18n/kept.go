package i18n

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gomoku/replay/kept"
	"gomoku/replay/yixindb"
)

// KeptProblem says why the kept analysis, or a Yixin database, cannot be used.
func (w Words) KeptProblem(err error) string {
	switch {
	case errors.Is(err, kept.ErrDamaged):
		return w.T("The file of kept analysis is damaged, and is left as it is. Clearing it in the Study menu sets it aside and starts a new one.")
	case errors.Is(err, kept.ErrRecord):
		return w.T("Some kept positions are damaged, and are passed over. The others are sound.")
	case errors.Is(err, kept.ErrLocked):
		return w.T("Another window or program has the kept analysis open. Nothing is read or kept here until that one is closed.")
	case errors.Is(err, kept.ErrNewer):
		return w.T("The kept analysis was written by a newer version of Gomoku, and is left as it is. Update Gomoku to use it.")
	case errors.Is(err, kept.ErrNothingToExport):
		return w.T("Nothing is kept that could be exported.")
	case errors.Is(err, yixindb.ErrForeign):
		return w.T("It is not a Yixin or Rapfi database.")
	case errors.Is(err, yixindb.ErrCutShort):
		return w.T("The database is cut short. Nothing was imported.")
	case errors.Is(err, yixindb.ErrDamaged):
		return w.T("The database is damaged. Nothing was imported.")
	case errors.Is(err, yixindb.ErrTooLarge):
		return w.T("The database has more than {n} million positions or {size} MiB. Nothing was imported.", strconv.Itoa(yixindb.MaxEntries/1_000_000), strconv.Itoa(yixindb.MaxBytes>>20))
	default:
		return w.FileProblem(err)
	}
}

// Positions counts positions.
func (w Words) Positions(n int) string { return w.T("Positions: {n}", strconv.Itoa(n)) }

// DatabaseBoards says what a Yixin database holds, under its commonest rules.
func (w Words) DatabaseBoards(boards []yixindb.Board) string {
	const most = 4
	var lines []string
	for _, b := range boards[:min(len(boards), most)] {
		lines = append(lines, Join(w.Variant(b.Rules.Variant), fmt.Sprintf("%d×%[1]d", b.Rules.Size), w.Positions(b.Entries)))
	}
	if len(boards) > most {
		lines = append(lines, "…")
	}
	return strings.Join(lines, "\n")
}

// SkippedEntries is empty unless some entries of a Yixin database name no position.
func (w Words) SkippedEntries(file *yixindb.File) string {
	if file.Skipped == 0 {
		return ""
	}
	return w.T("Entries that name no possible position are left out: {n}, from entry {first} on.", strconv.Itoa(file.Skipped), strconv.Itoa(file.FirstSkipped))
}

// NotExported says what an export lacks, if anything.
func (w Words) NotExported(exported kept.Exported, err error) string {
	var lines []string
	if n := exported.LeftOut + exported.Passes; n > 0 {
		lines = append(lines, w.T("Left out, since the format lacks their rule, board or side to move: {n}", strconv.Itoa(n)))
	}
	if exported.Shortened > 0 {
		lines = append(lines, w.T("Comments cut to the format's length: {n}", strconv.Itoa(exported.Shortened)))
	}
	if errors.Is(err, kept.ErrRecord) {
		lines = append(lines, w.KeptProblem(err))
	}
	return strings.Join(lines, "\n")
}
