package i18n

import (
	"errors"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gomoku/core"
	"gomoku/core/opening"
	"gomoku/replay/database"
)

// DatabaseProblem is FileProblem for the errors of a game database.
func (w Words) DatabaseProblem(err error) string {
	switch {
	case errors.Is(err, database.ErrBadName):
		return w.T("A name needs 1 to {n} characters.", strconv.Itoa(database.MaxName))
	case errors.Is(err, database.ErrNameTaken):
		return w.T("Another database has that name.")
	case errors.Is(err, database.ErrStray):
		return w.T("It looks like a log or a table of results. Add it by itself to have it read.")
	default:
		return w.FileProblem(err)
	}
}

// ImportProblems lists the files that were left out, and then those with a warning, up to most of each. Names count from folder.
func (w Words) ImportProblems(problems []database.Problem, folder string, most int) string {
	var leftOut, warned []string
	for _, problem := range problems {
		name := OneLine(strings.TrimPrefix(problem.File, folder+string(filepath.Separator)))
		if problem.Err != nil {
			leftOut = append(leftOut, name+": "+OneLine(w.DatabaseProblem(problem.Err)))
		} else {
			warned = append(warned, name+": "+OneLine(w.Warning(problem.Warning)))
		}
	}
	var sections []string
	section := func(heading string, lines []string) {
		if len(lines) > most {
			lines = append(lines[:most], "…")
		}
		if len(lines) > 0 {
			sections = append(sections, heading+"\n"+strings.Join(lines, "\n"))
		}
	}
	section(w.T("Files left out: {n}", strconv.Itoa(len(leftOut))), leftOut)
	section(w.T("Files read with a warning: {n}", strconv.Itoa(len(warned))), warned)
	return strings.Join(sections, "\n\n")
}

// NumberedOpening is an opening's number and its name, as "D4 Kagetsu".
func (w Words) NumberedOpening(named opening.Named) string {
	return named.String() + " " + w.openingName(named)
}

// Filter says which games are counted. It is empty if all are.
func (w Words) Filter(f database.Filter, side func(core.Color) string) string {
	facts := []string{OneLine(f.Player), OneLine(f.Event)}
	if f.Player != "" && f.Color != core.Empty {
		facts[0] = w.T("{name} as {side}", facts[0], side(f.Color))
	}
	if f.From != 0 || f.To != 0 {
		facts = append(facts, strings.TrimSpace(f.From.String()+" – "+f.To.String()))
	}
	if f.Rule.Set {
		facts = append(facts, w.Variant(f.Rule.Value))
	}
	if f.Opening.Set {
		facts = append(facts, w.NumberedOpening(f.Opening.Value))
	}
	return Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })...)
}
