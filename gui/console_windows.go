package gui

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole lets the program print to the console that started it. On Windows the
// packaged game has none of its own. Output that is redirected stays so.
// Call it only where something must be printed: closing a console ends all that is attached to it.
func AttachConsole() {
	var lost []**os.File
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		kind, err := windows.GetFileType(windows.Handle((*stream).Fd()))
		if err != nil || kind == windows.FILE_TYPE_UNKNOWN {
			lost = append(lost, stream)
		}
	}
	const parentProcess = uintptr(^uint32(0))
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(parentProcess); attached == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	for _, stream := range lost {
		*stream = console
	}
}
