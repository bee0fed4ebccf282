package picker

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

const barredInNames = `<>:"/\|?*`

func hiddenBySystem(item fs.DirEntry) bool {
	info, err := item.Info()
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}

// drives does not look at the disks, because an absent network drive takes long to answer.
func drives() []Place {
	present, err := windows.GetLogicalDrives()
	if err != nil {
		return nil
	}
	var places []Place
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present&(1<<(letter-'A')) != 0 {
			places = append(places, Place{string(letter) + ":", string(letter) + `:\`})
		}
	}
	return places
}
