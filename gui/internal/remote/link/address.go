package link

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ErrAddress is the error for what is not a host with an optional port.
var ErrAddress = errors.New("not an address of the form host:port")

var hostName = regexp.MustCompile(`^[a-z0-9_]([a-z0-9_.-]{0,251}[a-z0-9.])?$`)

// ParseRelay returns a relay's address as host:port. It also takes a host alone, and magic-wormhole's tcp:host:port.
// An empty text stays empty, and means no relay.
func ParseRelay(text string) (string, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" {
		return "", nil
	}
	text = strings.TrimPrefix(text, "tcp://")
	if strings.Count(text, ":") > 1 {
		text = strings.TrimPrefix(text, "tcp:")
	}
	const usualPort = 4001
	host, port, err := splitAddress(text, usualPort)
	if err != nil {
		return "", err
	}
	if host == "" || port == 0 {
		return "", fmt.Errorf("%q: %w", text, ErrAddress)
	}
	return joinAddress(host, port), nil
}

// splitAddress reads host:port, of which either may be missing.
func splitAddress(text string, usualPort uint16) (string, uint16, error) {
	host, digits, err := net.SplitHostPort(text)
	if err != nil {
		host, digits = strings.Trim(text, "[]"), strconv.Itoa(int(usualPort))
	}
	port, portErr := strconv.ParseUint(digits, 10, 16)
	ip, ipErr := netip.ParseAddr(host)
	named := host == "" || ipErr == nil && ip.Zone() == "" || hostName.MatchString(strings.ToLower(host))
	if portErr != nil || !named {
		return "", 0, fmt.Errorf("%q: %w", text, ErrAddress)
	}
	return host, uint16(port), nil
}

func joinAddress(host string, port uint16) string {
	return net.JoinHostPort(host, strconv.Itoa(int(port)))
}

// LocalAddresses lists this machine's addresses, first those that a phone in the same home is likeliest to reach.
// It sends nothing.
func LocalAddresses() []netip.Addr {
	var found []interfaceAddress
	interfaces, _ := net.Interfaces() // without them there is still the relay
	for _, in := range interfaces {
		if in.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := in.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil {
				found = append(found, interfaceAddress{in.Name, in.Flags, prefix.Addr()})
			}
		}
	}
	return likeliestFirst(found)
}

type interfaceAddress struct {
	name  string
	flags net.Flags
	ip    netip.Addr
}

// virtualInterface matches the interfaces of containers, virtual machines and tunnels, on Linux and Windows.
var virtualInterface = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|lx[cd]|podman|cni|vmnet|vmware|vbox|virtualbox|tun|tap|wg|zt|zerotier|tailscale)`)

func (a interfaceAddress) rank() int {
	rank := 0
	if a.flags&net.FlagPointToPoint != 0 || virtualInterface.MatchString(a.name) {
		rank += 4
	}
	if a.ip.Is6() {
		rank += 2
	}
	// VirtualBox's adapter has an ordinary name on Windows.
	if !a.ip.IsPrivate() || netip.MustParsePrefix("192.168.56.0/24").Contains(a.ip) {
		rank++
	}
	return rank
}

func likeliestFirst(found []interfaceAddress) []netip.Addr {
	slices.SortStableFunc(found, func(a, b interfaceAddress) int { return cmp.Compare(a.rank(), b.rank()) })
	var ips []netip.Addr
	sixes := 0
	for _, a := range found {
		if !a.ip.IsGlobalUnicast() {
			continue
		}
		// A machine may have a dozen temporary IPv6 addresses, each 30 characters of a link.
		if a.ip.Is6() {
			sixes++
		}
		if a.ip.Is4() || sixes <= 2 {
			ips = append(ips, a.ip)
		}
	}
	if len(ips) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	return ips
}
