// Package relaytest runs magic-wormhole's transit relay on loopback, for tests.
package relaytest

import (
	"bufio"
	"io"
	"net"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

var listening = regexp.MustCompile(`starting on (\d+)`)

// Start runs a relay until the test ends, and returns its address. It skips the test if the relay is not installed.
func Start(t testing.TB) string {
	t.Helper()
	address, _ := StartAt(t, "127.0.0.1:0")
	return address
}

// StartAt is Start at a given address. The relay can be stopped early, and is run by the wrapper command if there is one.
func StartAt(t testing.TB, address string, wrapper ...string) (bound string, stop func()) {
	t.Helper()
	twist, err := exec.LookPath("twist3")
	if err != nil {
		t.Skip("needs the package magic-wormhole-transit-relay")
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		t.Fatal(err)
	}
	args := slices.Concat(wrapper, []string{twist, "--log-format=text", "transitrelay", "--port=tcp:" + port + ":interface=" + host})
	cmd := exec.Command(args[0], args[1:]...)
	log, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	t.Cleanup(stop)

	var said strings.Builder
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if match := listening.FindStringSubmatch(lines.Text()); match != nil {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return net.JoinHostPort(host, match[1]), stop
		}
		said.WriteString(lines.Text() + "\n")
	}
	t.Fatalf("the relay did not start:\n%s", said.String())
	return "", nil
}
