package link

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"gomoku/gui/internal/remote/relaytest"
)

// TestTwoHomesNeedOnlyALink makes three network namespaces. The two homes can reach the relay's, and not each other.
func TestTwoHomesNeedOnlyALink(t *testing.T) {
	ip := func(format string, args ...any) error {
		out, err := exec.Command("ip", strings.Fields(fmt.Sprintf(format, args...))...).CombinedOutput()
		if err != nil {
			return fmt.Errorf("ip %s: %w: %s", fmt.Sprintf(format, args...), err, out)
		}
		return nil
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	var spaces [3]string
	for i := range spaces {
		spaces[i] = fmt.Sprintf("gomoku-%d-%d", os.Getpid(), i)
		if err := ip("netns add %s", spaces[i]); err != nil {
			t.Skip("needs the right to make network namespaces: ", err)
		}
		t.Cleanup(func() { must(ip("netns delete %s", spaces[i])) })
		must(ip("-n %s link set lo up", spaces[i]))
	}
	const relayIP = "192.0.2.1"
	middle := spaces[2]
	must(ip("-n %s address add %s dev lo", middle, relayIP))
	for i, home := range spaces[:2] {
		if err := ip("-n %s link add home%d type veth peer name out netns %s", middle, i, home); err != nil {
			t.Skip("needs virtual network cables: ", err)
		}
		must(ip("-n %s address add 192.168.%d.1/24 dev home%d", middle, i, i))
		must(ip("-n %s link set home%d up", middle, i))
		must(ip("-n %s address add 192.168.%d.2/24 dev out", home, i))
		must(ip("-n %s link set out up", home))
		must(ip("-n %s route add %s via 192.168.%d.1", home, relayIP, i))
	}
	relay, _ := relaytest.StartAt(t, relayIP+":4001", "ip", "netns", "exec", middle)

	home := func(space, knows string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "ip", "netns", "exec", space, os.Args[0], "-test.run=^TestOneHome$", "-test.timeout=2m")
		cmd.Env = append(os.Environ(), "GOMOKU_HOME_KNOWS="+knows)
		return cmd
	}
	host := home(spaces[0], relay)
	printed, err := host.StdoutPipe()
	must(err)
	must(host.Start())
	link, err := bufio.NewReader(printed).ReadString('\n')
	must(err)
	if out, err := home(spaces[1], link).CombinedOutput(); err != nil {
		t.Fatalf("the guest: %v\n%s", err, out)
	}
	must(host.Wait())
}

// TestOneHome is either side of the test above. The host knows the relay, and the guest the link.
func TestOneHome(t *testing.T) {
	knows := os.Getenv("GOMOKU_HOME_KNOWS")
	if knows == "" {
		t.Skip("runs only in a namespace")
	}
	inv, err := Parse(knows)
	var conn Conn
	if err != nil {
		l := listen(t, Config{Relay: knows})
		fmt.Println(l.Invitation(Player).Link())
		conn, _, err = l.Accept()
	} else {
		direct := inv
		direct.Relay = ""
		dialFails(t, direct, ErrNobody)
		conn, err = Dial(t.Context(), inv)
	}
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	if err := conn.Send([]byte("h8")); err != nil {
		t.Fatal(err)
	}
	if got, err := conn.Receive(); string(got) != "h8" {
		t.Fatalf("%q, %v", got, err)
	}
}
