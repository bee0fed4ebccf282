package instance

import (
	"encoding/binary"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"time"
)

// The listener says ready, the launch sends its path after four bytes of length, and the listener says taken.
// As the launch speaks second, an app that wakes from a long sleep gets no paths from launches that gave up.
const (
	ready, taken byte = 'R', 'T'

	longestPath    = 128 << 10 // in bytes; more than any system allows
	longestAddress = 103       // of a socket on macOS; Linux and Windows allow 107
)

var errGarbled = errors.New("not a message of this program")

func handOver(socket, file string, deadline time.Time) error {
	conn, err := byShortName(socket, func(address string) (net.Conn, error) {
		return (&net.Dialer{Deadline: deadline}).Dial("unix", address)
	})
	if err != nil {
		return err
	}
	defer conn.Close()
	err = errors.Join(conn.SetDeadline(deadline), expect(conn, ready))
	if err != nil {
		return err
	}
	_, err = conn.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(file))), file...))
	if err != nil {
		return err
	}
	return expect(conn, taken)
}

func expect(conn net.Conn, want byte) error {
	var got [1]byte
	_, err := io.ReadFull(conn, got[:])
	if err == nil && got[0] != want {
		return errGarbled
	}
	return err
}

// askForPath waits briefly, since other launches may be waiting their turn.
func askForPath(conn net.Conn) (string, error) {
	_, err := conn.Write([]byte{ready})
	if err != nil {
		return "", err
	}
	var length uint32
	err = errors.Join(conn.SetReadDeadline(time.Now().Add(patience/3)), binary.Read(conn, binary.BigEndian, &length))
	if err != nil {
		return "", err
	}
	if length > longestPath {
		return "", errGarbled
	}
	path := make([]byte, length)
	_, err = io.ReadFull(conn, path)
	return string(path), err
}

// byShortName calls use with an address of socket. If the path is too long for one, it goes through a passing link to its folder.
func byShortName[T any](socket string, use func(address string) (T, error)) (none T, err error) {
	if len(socket) <= longestAddress {
		return use(socket)
	}
	passing, err := os.MkdirTemp("", "gomoku")
	if err != nil {
		return none, err
	}
	defer os.RemoveAll(passing)
	link := filepath.Join(passing, "to")
	err = os.Symlink(filepath.Dir(socket), link)
	if err != nil {
		return none, err
	}
	return use(filepath.Join(link, filepath.Base(socket)))
}
