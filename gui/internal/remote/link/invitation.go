package link

import (
	"bytes"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The errors of Parse. Dial may return ErrVersion too.
var (
	ErrNoLink   = errors.New("this is not the link of an invitation")
	ErrPageLink = errors.New("this link is for a browser")
	ErrCutOff   = errors.New("the link is cut off or changed")
	ErrVersion  = errors.New("the invitation is from another version of Gomoku")
)

// The most characters of Invitation.Host and Invitation.Game.
const (
	MaxHost = 40
	MaxGame = 100
)

const (
	// version is that of the link and of the greeting. In a link it is one character.
	version = '1'
	// maxAddresses keeps a link short, and bounds what a stranger's link makes us dial.
	maxAddresses = 6
	// maxPasted is the longest text that is searched for a link.
	maxPasted = 64 << 10

	// Letters and digits of one case survive chat programs, which read _ and * as emphasis.
	alphabet = "abcdefghijklmnopqrstuvwxyz234567"
)

var (
	encoding = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)
	prefixes = [...]string{Player: "gomoku://join/", Watcher: "gomoku://watch/"}
	pageLink = regexp.MustCompile(`http://[0-9a-f.:]+/#[0-9a-f]{32}`)
)

// Invitation is what a link holds.
type Invitation struct {
	Role        Role
	Secret      Secret
	Fingerprint Fingerprint
	Addresses   []netip.AddrPort
	Relay       string // host:port, or empty

	// Host and Game let a person see who invites them to what, before anything is dialled. They are only what the
	// link's author claims. Link and Parse cut them to one line of MaxHost characters, and to MaxGame of ASCII.
	Host, Game string

	// Seat is not in the link. A guest who comes back sets it to what the host gave to Listener.Reserve.
	Seat string
}

// Link is the invitation as one word. After the version come, in base 32: the length of the body, the body, and a
// CRC-32. The length shows where a link ends among other words, and the CRC that it arrived whole.
func (inv Invitation) Link() string {
	body := append([]byte{byte(inv.Role)}, inv.Secret[:]...)
	body = append(body, inv.Fingerprint[:]...)
	body = append(body, byte(len(inv.Addresses)))
	for _, address := range inv.Addresses {
		ip := address.Addr().AsSlice()
		body = append(append(body, byte(len(ip))), ip...)
		body = binary.BigEndian.AppendUint16(body, address.Port())
	}
	body = append(body, plainHost(inv.Host)+"\n"+plainGame(inv.Game)+"\n"+inv.Relay...)

	data := append(binary.BigEndian.AppendUint16(nil, uint16(len(body))), body...)
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return prefixes[inv.Role] + string(version) + encoding.EncodeToString(data)
}

// Parse finds the first whole link in a text. It may stand among other words, and be broken over quoted lines.
func Parse(text string) (Invitation, error) {
	if len(text) > maxPasted {
		return Invitation{}, ErrNoLink
	}
	text = strings.ToLower(text)
	// Whatever a mail or chat program may have put into the link is dropped.
	bare := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == ':' || r == '/' {
			return r
		}
		return -1
	}, text)

	cause := ErrNoLink
	if pageLink.MatchString(text) {
		cause = ErrPageLink
	}
	for _, candidate := range strings.Split(bare, "gomoku://")[1:] {
		inv, err := parseCandidate(candidate)
		if err == nil {
			return inv, nil
		}
		cause = err
	}
	return Invitation{}, cause
}

// parseCandidate reads what follows the scheme. The word before the slash is only for people.
func parseCandidate(text string) (Invitation, error) {
	_, text, _ = strings.Cut(text, "/")
	switch {
	case text == "" || text[0] < '0' || text[0] > '9':
		return Invitation{}, ErrCutOff
	case text[0] != version:
		return Invitation{}, ErrVersion
	}
	text = text[1:]

	const lengthSize = 2
	head := decodeStart(text, 5) // five bytes are one whole group of base 32
	if head == nil {
		return Invitation{}, ErrCutOff
	}
	end := lengthSize + int(binary.BigEndian.Uint16(head))
	data := decodeStart(text, end+crc32.Size)
	if data == nil || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return Invitation{}, ErrCutOff
	}
	inv, ok := parseBody(bytes.NewBuffer(data[lengthSize:end]))
	if !ok {
		return Invitation{}, ErrCutOff
	}
	return inv, nil
}

// decodeStart returns the first size bytes that text encodes, or nil.
func decodeStart(text string, size int) []byte {
	if len(text) < encoding.EncodedLen(size) {
		return nil
	}
	data, err := encoding.DecodeString(text[:encoding.EncodedLen(size)])
	if err != nil || len(data) != size {
		return nil
	}
	return data
}

func parseBody(body *bytes.Buffer) (Invitation, bool) {
	var head struct {
		Role        Role
		Secret      Secret
		Fingerprint Fingerprint
		Addresses   uint8
	}
	err := binary.Read(body, binary.BigEndian, &head)
	if err != nil || head.Role > Watcher || head.Addresses > maxAddresses {
		return Invitation{}, false
	}
	inv := Invitation{Role: head.Role, Secret: head.Secret, Fingerprint: head.Fingerprint}
	for range head.Addresses {
		size, _ := body.ReadByte()
		ip, ok := netip.AddrFromSlice(body.Next(int(size)))
		port := body.Next(2)
		if !ok || len(port) != 2 {
			return Invitation{}, false
		}
		inv.Addresses = append(inv.Addresses, netip.AddrPortFrom(ip, binary.BigEndian.Uint16(port)))
	}
	texts := strings.Split(body.String(), "\n")
	if len(texts) != 3 {
		return Invitation{}, false
	}
	inv.Host, inv.Game = plainHost(texts[0]), plainGame(texts[1])
	// The relay's name is shown to the person who is asked to agree, so it must be nothing but a name.
	inv.Relay, err = ParseRelay(texts[2])
	return inv, err == nil
}

// plainHost drops what could break a line or turn round the text that follows a name.
func plainHost(name string) string {
	return keep(name, MaxHost, func(r rune) bool {
		return !unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
	})
}

func plainGame(game string) string {
	return keep(game, MaxGame, func(r rune) bool { return ' ' <= r && r <= '~' })
}

func keep(text string, most int, allowed func(rune) bool) string {
	runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return !allowed(r) })
	return string(runes[:min(len(runes), most)])
}
