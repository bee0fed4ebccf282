package crash

import "os"

// Windows neither removes nor renames a file that is open, so no lock is needed.

func hold(*os.File) bool { return true }

func seize(file *os.File) (release func(), free bool) { return func() {}, file.Close() == nil }
