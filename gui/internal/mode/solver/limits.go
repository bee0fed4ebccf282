package solver

import (
	"slices"
	"strconv"

	"gomoku/gui/internal/command"
	"gomoku/gui/internal/settings"
	"gomoku/gui/internal/view"
)

// limit is a setting of the solver, with the values that its list offers.
type limit struct {
	id     string
	values []int
	field  func(*settings.Solver) *int
}

var (
	timeLimit   = limit{"solver time ", []int{10, 60, 600, 3600, 8 * 3600, 0}, func(s *settings.Solver) *int { return &s.Seconds }}
	memoryLimit = limit{"solver memory ", []int{64, 256, 512, 1024, 2048, 4096, 8192}, func(s *settings.Solver) *int { return &s.Megabytes }}
)

// offered includes a value that was written into the settings file by hand.
func (l limit) offered(chosen settings.Solver) []int {
	if value := *l.field(&chosen); !slices.Contains(l.values, value) {
		return append([]int{value}, l.values...)
	}
	return l.values
}

func (l limit) command(value int) command.ID { return command.ID(l.id + strconv.Itoa(value)) }

func (m *Mode) addLimits(list *command.List) {
	prefs := m.doc.Prefs
	add := func(l limit, name func(int) string) {
		for _, value := range l.offered(prefs.Solver) {
			list.Add(command.NoMenu, command.Command{
				ID: l.command(value), Label: name(value), Checked: value == *l.field(&prefs.Solver),
				Run: func() { prefs.Change(func(s *settings.Settings) { *l.field(&s.Solver) = value }) },
			})
		}
	}
	add(timeLimit, m.timeName)
	add(memoryLimit, memoryName)
}

func (m *Mode) choiceOf(l limit, label string) view.Choice {
	choice := view.Choice{Label: label}
	for _, value := range l.offered(m.doc.Prefs.Solver) {
		choice.Commands = append(choice.Commands, l.command(value))
	}
	return choice
}

func (m *Mode) timeName(seconds int) string {
	switch say := m.doc.Say; {
	case seconds == 0:
		return say.T("No limit")
	case seconds%3600 == 0:
		return say.T("{n} h", strconv.Itoa(seconds/3600))
	case seconds%60 == 0:
		return say.T("{n} min", strconv.Itoa(seconds/60))
	default:
		return say.T("{n} s", strconv.Itoa(seconds))
	}
}

func memoryName(megabytes int) string {
	if megabytes > 0 && megabytes%1024 == 0 {
		return strconv.Itoa(megabytes/1024) + " GB"
	}
	return strconv.Itoa(megabytes) + " MB"
}
