package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPosition(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"a.sgf":   "(;GM[4]RU[Renju]RE[B+];B[hh];W[hg];B[ig];W[gi])(;GM[4]RE[0];B[gi];W[hi];B[hh];W[ig])(;GM[4]SZ[19];B[jj];W[ji])",
		"b.txt":   "h8 g8 g9",
		"bad.sgf": "",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const d4 = `{"games":3,"black":1,"white":0,"draw":1,"next":[{"move":"g7","games":2,"black":1,"white":0,"draw":1}]}`
	for _, c := range []struct {
		args           []string
		status         int
		stdout, stderr string
	}{
		{[]string{"-position", "h8 h9 i9", dir}, 0, d4, "bad.sgf: the file is empty"},
		{[]string{"-position", "I9,h9h8", dir}, 0, d4, ""},
		{[]string{"-position", "", "-rule", "renju", dir}, 0, `{"games":1,"black":1,"white":0,"draw":0,"next":[{"move":"h8","games":1,"black":1,"white":0,"draw":0}]}`, ""},
		{[]string{"-size", "19", "-position", "j10 i10", dir}, 0, `{"games":1,"black":0,"white":0,"draw":0,"next":[]}`, ""},
		{[]string{"-position", "h8 h8", dir}, misused, "", "move 2: h8: already taken"},
		{[]string{"-position", "p8", dir}, misused, "", "off the board"},
		{[]string{"-position", "h8"}, misused, "", "needs the moves"},
		{[]string{"-position", "h8", "-all", dir}, misused, "", "does not go with -all"},
		{[]string{"-position", "h8", dir, "-size", "9"}, misused, "", "must come before"},
		{[]string{"-position", "h8", "-rule", "go", dir}, misused, "", "choose freestyle"},
		{[]string{"-size", "9", "-info", dir}, misused, "", "only with -position"},
		{[]string{"-position", "h8", dir, filepath.Join(dir, "gone")}, failed, "", "gone"},
		{[]string{"-position", "h8", filepath.Join(dir, "bad.sgf")}, failed, "", "none of the files"},
	} {
		var stdout, stderr bytes.Buffer
		status := run(c.args, &stdout, &stderr)
		if status != c.status || strings.TrimSpace(stdout.String()) != c.stdout || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("%q: status %d, stdout %s, stderr %s", c.args, status, &stdout, &stderr)
		}
	}
}
