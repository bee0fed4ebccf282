package alert

import "golang.org/x/sys/windows"

// Show returns when the player has closed the message.
func Show(translated, _ Message) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(translated.String()), windows.StringToUTF16Ptr(appName),
		windows.MB_OK|windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
