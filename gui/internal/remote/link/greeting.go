package link

import (
	"crypto/tls"
	"encoding/binary"
	"errors"
	"time"
)

// handshakeLimit bounds the TLS handshake and the greeting together.
const handshakeLimit = 10 * time.Second

// greeting is the first thing that a guest says inside TLS. Every later version must begin with its number too.
type greeting struct {
	Version byte
	Secret  Secret
	Seat    Secret // zero for a newcomer
}

// verdict is the host's answer to a greeting.
type verdict byte

const (
	welcome verdict = iota + 1
	wrongSecret
	wrongVersion
	tooMany
)

func (v verdict) err() error {
	switch v {
	case welcome:
		return nil
	case wrongSecret:
		return ErrRefused
	case tooMany:
		return ErrBusy
	default:
		return ErrVersion
	}
}

var errOtherHost = errors.New("another program answers")

func clientConfig(pinned Fingerprint, serverName string) *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS13,
		ServerName: serverName,
		// No authority vouches for a home computer. The link does, in VerifyConnection.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if fingerprintOf(state.PeerCertificates[0]) != pinned {
				return errOtherHost
			}
			return nil
		},
	}
}

// greet shows the secret to a host that has proved who it is.
func greet(conn *tls.Conn, g greeting) (verdict, error) {
	if err := binary.Write(conn, binary.BigEndian, g); err != nil {
		return 0, err
	}
	var v verdict
	err := binary.Read(conn, binary.BigEndian, &v)
	return v, err
}

// readGreeting reads no further than the version, if that is not ours.
func readGreeting(conn *tls.Conn) (greeting, error) {
	var g greeting
	err := binary.Read(conn, binary.BigEndian, &g.Version)
	if err != nil || g.Version != version {
		return g, err
	}
	var secrets [2]Secret
	err = binary.Read(conn, binary.BigEndian, &secrets)
	g.Secret, g.Seat = secrets[0], secrets[1]
	return g, err
}
