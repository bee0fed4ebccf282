package assets

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const entryName = "local.gomoku.Gomoku.desktop"

// account is a user with a home of their own, and an unpacked archive whose game only notes its argument.
type account struct {
	*testing.T
	home, archive string
}

func newAccount(t *testing.T, name string) account {
	for _, tool := range []string{"gio", "update-mime-database", "update-desktop-database"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	root := t.TempDir()
	a := account{t, filepath.Join(root, name), filepath.Join(root, "un packed")}
	a.write(a.archive+"/bin/gomoku", "#!/bin/sh\nprintf 'opened %s' \"$1\"\n")
	a.write(a.archive+"/install.sh", a.filled("linux/install.sh"))
	a.write(a.archive+"/uninstall.sh", a.filled("linux/uninstall.sh"))
	a.write(a.archive+"/share/applications/"+entryName, a.filled("linux/entry.desktop"))
	a.write(a.archive+"/share/mime/packages/gomoku.xml", a.filled("linux/mime.xml"))
	a.write(a.archive+"/share/icons/hicolor/256x256/apps/gomoku.png", string(Icon()))
	return a
}

func (a account) filled(template string) string {
	return a.run("sh", "-ec", `cd ..; . assets/packaging/common.sh; begin; fill "$0"`, template)
}

func (a account) write(path, text string) {
	a.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		a.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		a.Fatal(err)
	}
}

func (a account) run(program string, args ...string) string {
	a.Helper()
	command := exec.Command(program, args...)
	command.Env = []string{"HOME=" + a.home, "PATH=" + os.Getenv("PATH"), "LC_ALL=C.UTF-8", "XDG_DATA_DIRS=" + a.home + "/system"}
	out, err := command.CombinedOutput()
	if err != nil {
		a.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
	return string(out)
}

func (a account) install() { a.run("sh", a.archive+"/install.sh") }

func (a account) typeOf(name, content string) string {
	a.write(filepath.Join(a.home, name), content)
	words := strings.Fields(a.run("gio", "info", "-a", "standard::content-type", filepath.Join(a.home, name)))
	return words[len(words)-1]
}

func TestADoubleClickOpensAGameFromAnyHome(t *testing.T) {
	for _, home := range []string{"mei", "小 明", `it's "$a" & \b`, "100%f"} {
		a := newAccount(t, home)
		a.install()
		game := filepath.Join(a.home, "第一 局.gomoku")
		a.write(game, "{}")
		if got := a.run("gio", "open", game); got != "opened "+game {
			t.Errorf("in %s: %q", home, got)
		}
	}
}

func TestADoubleClickOpensASetAndResults(t *testing.T) {
	a := newAccount(t, "mei")
	a.install()
	for _, name := range []string{"第一周.gomoku-set", "mei.gomoku-results"} {
		path := filepath.Join(a.home, name)
		a.write(path, "{}")
		if got := a.run("gio", "open", path); got != "opened "+path {
			t.Error(got)
		}
	}
}

func TestAClickOpensAnInvitation(t *testing.T) {
	a := newAccount(t, "mei")
	a.install()
	const invitation = "gomoku://join/AbC-d_9"
	if got := a.run("gio", "open", invitation); got != "opened "+invitation {
		t.Error(got)
	}
}

func TestOtherFormatsAreOfferedWithoutTakingOver(t *testing.T) {
	a := newAccount(t, "mei")
	a.install()
	for name, content := range map[string]string{"a.psq": "Piskvorky 15x15, 11:11, 0\n", "a.lib": "\xffRenLib\xff\x03\x00"} {
		if kind := a.typeOf(name, content); !strings.Contains(a.run("gio", "mime", kind), entryName) {
			t.Errorf("Gomoku is not offered for %s, a file of type %s", name, kind)
		}
	}
	if kind := a.typeOf("code.lib", "!<arch>\n\x00\x01"); strings.Contains(a.run("gio", "mime", kind), entryName) {
		t.Errorf("Gomoku is offered for a static library, as %s", kind)
	}

	// The rival has every disadvantage: it is the system's, and comes last by name.
	for _, rivalType := range []string{"application/x-go-sgf", "text/plain"} {
		a.write(a.home+"/system/applications/zz.desktop", "[Desktop Entry]\nType=Application\nName=Z\nExec=true %f\nMimeType="+rivalType+";\n")
		a.run("update-desktop-database", a.home+"/system/applications")
		chosen, offered, _ := strings.Cut(a.run("gio", "mime", "application/x-go-sgf"), "\n")
		if !strings.HasSuffix(chosen, "zz.desktop") || !strings.Contains(offered, entryName) {
			t.Errorf("beside a program for %s:\n%s\n%s", rivalType, chosen, offered)
		}
	}
}

func TestUninstallingLeavesOnlyThePlayersFiles(t *testing.T) {
	a := newAccount(t, "小 明")
	saved := a.home + "/.local/share/gomoku/a.gomoku"
	a.write(saved, "{}")
	dropped := a.archive + "/bin/gomoku-of-an-older-release"
	a.write(dropped, "")
	a.install()
	if err := os.Remove(dropped); err != nil {
		t.Fatal(err)
	}
	a.install()
	a.run(a.home + "/.local/bin/gomoku-uninstall")

	var left []string
	err := filepath.WalkDir(a.home, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(strings.ToLower(strings.TrimPrefix(path, a.home)), "gomoku") {
			left = append(left, path)
		}
		return err
	})
	if err != nil || !slices.Equal(left, []string{saved}) {
		t.Errorf("left %q (%v)", left, err)
	}
}

func TestTheDesktopsTextsAreInEveryLanguage(t *testing.T) {
	for file, marks := range map[string][]string{
		"entry.desktop": {"\nName[#]=", "GenericName[#]=", "Comment[#]=", "Keywords[#]="},
		"metainfo.xml":  {`<name xml:lang="#">`, `<summary xml:lang="#">`, `<p xml:lang="#">`},
		"mime.xml":      {`<comment xml:lang="#">`},
	} {
		text, err := os.ReadFile("packaging/linux/" + file)
		if err != nil {
			t.Fatal(err)
		}
		for _, language := range []string{"zh_CN", "zh_TW", "ja", "ko"} {
			for _, mark := range marks {
				if want := strings.Replace(mark, "#", language, 1); !strings.Contains(string(text), want) {
					t.Errorf("%s lacks %q", file, want)
				}
			}
		}
	}
}

func TestTheNoticesCoverLibrariesFontsAndBundledC(t *testing.T) {
	command := exec.Command("sh", "assets/packaging/notices.sh")
	command.Dir = ".."
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for text, want := range map[string]bool{
		"Go's runtime": true, "fyne.io/fyne/v2 ": true, "glfw/LICENSE.md": true, "harfbuzz/LICENSE": true,
		"theme/font/LICENSE.txt": true, "assets/font/OFL.txt": true, "Kristian Høgsberg": true,
		"pgregory.net/rapid": false, "LICENSE-oboe": false, // for tests, and for Android
	} {
		if strings.Contains(string(out), text) != want {
			t.Errorf("%q should be there: %v", text, want)
		}
	}
}
