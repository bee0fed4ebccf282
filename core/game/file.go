package game

// File is the person's own file that a record was opened from or last saved to. The zero value is none.
type File struct {
	Path string
	// Digest stands for what the file held then, so that Save can tell whether someone else has changed it.
	Digest Digest
	// Behind says that the record has changed since.
	Behind bool
}

// Digest is the SHA-256 of a file, in hexadecimal.
type Digest string
