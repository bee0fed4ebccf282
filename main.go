// Gomoku is a desktop five-in-a-row game.
package main

import (
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"
	"github.com/go-gl/glfw/v3.4/glfw"

	"gomoku/assets"
	"gomoku/gui"
)

// Fyne reads this file only when it lies beside the binary, so it is built in.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	if err := run(); err != nil {
		gui.AttachConsole()
		fmt.Fprintln(os.Stderr, "gomoku:", err)
		os.Exit(1)
	}
}

func run() error {
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), "Usage: gomoku [FILE | LINK]\n       gomoku -host ADDRESS [-relay ADDRESS]\n\nPlays five in a row. With a file, opens it for replay: .gomoku, SGF, Piskvork,\nRenLib, RenjuNet, PlayOK, C5 or plain moves. With a gomoku:// link, joins a friend.\n\n")
		flag.PrintDefaults()
	}
	showVersion := flag.Bool("version", false, "print the version and exit")
	launch := gui.Launch{}
	flag.StringVar(&launch.Host, "host", "", "invite a friend, print the link, and listen only at this `host:port`; port 0 picks one, and none is relay only")
	flag.StringVar(&launch.Relay, "relay", "", "with -host, use the relay at this `host:port`; otherwise none is used")
	if len(os.Args) > 1 && strings.HasPrefix(os.Args[1], "-") {
		gui.AttachConsole() // every flag prints something
	}
	flag.Parse()

	metadata, err := readManifest()
	switch {
	case err != nil:
		return err
	case *showVersion:
		fmt.Println(metadata.Name, metadata.Version)
		return nil
	case flag.NArg() > 1:
		return errors.New("give one file or link at most")
	}
	app.SetMetadata(metadata)
	launch.Open, launch.Output = flag.Arg(0), os.Stdout
	return gui.Run(func() fyne.App { return app.NewWithID(metadata.ID) }, workArea, launch)
}

// workArea is the most room that a monitor has for a window, which Fyne does not tell.
func workArea() (width, height int) {
	for _, monitor := range glfw.GetMonitors() {
		_, _, w, h := monitor.GetWorkarea()
		width, height = max(width, w), max(height, h)
	}
	return width, height
}

func readManifest() (fyne.AppMetadata, error) {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	_, err := toml.Decode(manifest, &file)
	return fyne.AppMetadata{
		ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version, Build: file.Details.Build,
		Icon: fyne.NewStaticResource("icon.png", assets.Icon()), Migrations: file.Migrations,
	}, err
}
