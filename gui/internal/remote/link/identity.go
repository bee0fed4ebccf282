package link

import (
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"math/big"
	"time"
)

// Role is what a link lets its holder do.
type Role uint8

// The roles.
const (
	Player Role = iota
	Watcher
)

// Secret admits its holder.
type Secret [16]byte

// Key is the seed of the host's Ed25519 key.
type Key [ed25519.SeedSize]byte

// Fingerprint is the SHA-256 of the public key in the host's certificate.
type Fingerprint [sha256.Size]byte

// Identity is all that a relaunched host needs for its links to work again.
type Identity struct {
	Key     Key    `json:"key"`
	Player  Secret `json:"player"`
	Watcher Secret `json:"watcher"`
	Port    uint16 `json:"port"`
}

// NewIdentity draws a key and two unrelated secrets.
func NewIdentity() Identity {
	var id Identity
	rand.Read(id.Key[:])
	rand.Read(id.Player[:])
	rand.Read(id.Watcher[:])
	return id
}

// Secret is the secret of a role's link.
func (id Identity) Secret(role Role) Secret {
	if role == Player {
		return id.Player
	}
	return id.Watcher
}

// complete is false if a part was never drawn, and so is known to everyone.
func (id Identity) complete() bool {
	return id.Key != Key{} && id.Player != Secret{} && id.Watcher != Secret{} && id.Player != id.Watcher
}

// certificate is the same at each call. Only its key is ever looked at.
func (id Identity) certificate() (tls.Certificate, error) {
	key := ed25519.NewKeyFromSeed(id.Key[:])
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		NotBefore:    time.Unix(0, 0),
		NotAfter:     time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC),
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return tls.Certificate{}, err
	}
	leaf, err := x509.ParseCertificate(der)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}, err
}

func fingerprintOf(c *x509.Certificate) Fingerprint { return sha256.Sum256(c.RawSubjectPublicKeyInfo) }

// Derive returns a secret for another purpose, which reveals nothing of s.
func (s Secret) Derive(purpose string) Secret { return Secret(s.expand(purpose, len(s))) }

func (s Secret) expand(purpose string, size int) []byte {
	key, err := hkdf.Key(sha256.New, s[:], nil, "gomoku "+purpose, size)
	if err != nil {
		panic(err) // only for a size of thousands of bytes
	}
	return key
}

// Equal compares in constant time.
func (s Secret) Equal(other Secret) bool { return subtle.ConstantTimeCompare(s[:], other[:]) == 1 }

// forSeat is the secret that only the host and the seated guest can work out.
func (s Secret) forSeat(seat string) Secret { return s.Derive("seat " + seat) }

// relayToken pairs the two sides at the relay. It travels in the clear.
func (s Secret) relayToken() string { return hex.EncodeToString(s.expand("relay token", 32)) }

// serverName lets the host tell a holder of the link from a stranger before it spends any work. It travels in the clear.
func (s Secret) serverName() string {
	return hex.EncodeToString(s.expand("server name", 16)) + ".invalid"
}

// MarshalText writes hexadecimal digits.
func (s Secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Secret) UnmarshalText(text []byte) error { return unhex(s[:], text) }

// MarshalText writes hexadecimal digits.
func (k Key) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Key) UnmarshalText(text []byte) error { return unhex(k[:], text) }

func unhex(into, text []byte) error {
	if len(text) != hex.EncodedLen(len(into)) {
		return errors.New("a key or secret of the wrong length")
	}
	_, err := hex.Decode(into, text)
	return err
}
