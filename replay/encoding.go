package replay

// Encoding names a character encoding, such as "UTF-8" or "Big5".
type Encoding string

// Encodings lists the encodings to offer when the guess was wrong.
func Encodings() []Encoding {
	return []Encoding{"UTF-8", "UTF-16LE", "UTF-16BE", "GBK", "Big5", "Shift-JIS", "EUC-KR", "Windows-1250", "Windows-1251", "Windows-1252"}
}
