package layering

import (
	"os/exec"
	"strings"
	"testing"
)

// windowless are the packages under gui/internal that run, and are tested, without a window.
var windowless = []string{
	"app", "apptest", "command", "document", "engines", "mode/...", "narrator", "prefs", "progress", "task", "timeline", "view",
}

func TestTheAppAndItsModesNeverReachFyne(t *testing.T) {
	for _, system := range []string{"linux", "windows"} {
		for name, reached := range reachFyne(t, system, windowless...) {
			t.Errorf("on %s, %s depends on %s", system, name, reached)
		}
	}
	if len(reachFyne(t, "linux", "screen")) == 0 {
		t.Error("the check misses the widgets' own use of Fyne")
	}
}

// reachFyne maps each package that depends on Fyne, however indirectly, to one package of it.
func reachFyne(t *testing.T, system string, packages ...string) map[string]string {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`)
	for _, name := range packages {
		list.Args = append(list.Args, "gomoku/gui/internal/"+name)
	}
	list.Env = append(list.Environ(), "GOOS="+system)
	out, err := list.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	found := map[string]string{}
	for line := range strings.Lines(string(out)) {
		names := strings.Fields(line)
		for _, name := range names[1:] {
			if strings.HasPrefix(name, "fyne.io/") {
				found[names[0]] = name
			}
		}
	}
	return found
}
