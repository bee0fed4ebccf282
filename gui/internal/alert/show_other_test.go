//go:build !windows

package alert

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheFirstToolThatWorksIsUsed(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("PATH", dir)
	for tool, script := range map[string]string{"kdialog": "exit 1", "xmessage": `echo "$@" >> shown`, "notify-send": `echo "$@" >> shown`} {
		if err := os.WriteFile(filepath.Join(dir, tool), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	showWith(tools(Message{"故障", "原因"}, Message{"Fault", "Cause"}), time.Hour)
	if shown, err := os.ReadFile("shown"); !strings.HasSuffix(string(shown), "Fault\n\nCause\n") {
		t.Errorf("shown: %q, %v", shown, err)
	}
}
