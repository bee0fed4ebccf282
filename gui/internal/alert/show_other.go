//go:build !windows

package alert

import (
	"os/exec"
	"strings"
	"time"
)

// startTime is how long a tool gets to fail.
const startTime = 2 * time.Second

// Show tries the desktop's tools in turn. It leaves the message on the screen and returns,
// so that a script which started the app does not hang. The English is for a tool that knows only Latin letters.
func Show(translated, english Message) {
	showWith(tools(translated, english), startTime)
}

func tools(translated, english Message) [][]string {
	return [][]string{
		{"zenity", "--error", "--no-markup", "--width=420", "--title=" + appName, "--text=" + translated.String()},
		{"kdialog", "--title", appName, "--error", translated.String()},
		{"xmessage", "-center", "-title", appName, "-buttons", "OK:0", "-default", "OK", strings.ReplaceAll(english.String(), ". ", ".\n")},
		{"notify-send", "--urgency=critical", "--app-name=" + appName, translated.Title, translated.Detail},
	}
}

func showWith(tools [][]string, patience time.Duration) {
	for _, tool := range tools {
		command, ended := exec.Command(tool[0], tool[1:]...), make(chan error, 1)
		if command.Start() != nil {
			continue
		}
		go func() { ended <- command.Wait() }()
		select {
		case err := <-ended:
			if err == nil {
				return
			}
		case <-time.After(patience):
			return
		}
	}
}
