package page_test

import (
	"context"
	"encoding/json"
	"fmt"
	"image/png"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"go.uber.org/goleak"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/page"
	"gomoku/gui/internal/remote/page/internal/hosttest"
	"gomoku/gui/internal/remote/page/internal/scene"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// script speaks as the page does.
type script struct {
	*hosttest.Host
	ctx    context.Context
	socket *websocket.Conn
}

func open(t *testing.T, host *hosttest.Host, address string) *script {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	origin, secret, _ := strings.Cut(address, "/#")
	socket, _, err := websocket.Dial(ctx, origin+"/game", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
	host.Must(err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	s := &script{host, ctx, socket}
	s.send(fmt.Sprintf(`{"secret": %q, "join": {"key": "0123456789abcdef"}}`, secret))
	return s
}

func (s *script) send(note string) {
	s.Must(s.socket.Write(s.ctx, websocket.MessageText, []byte(note)))
}

func (s *script) until(wanted func(*scene.View) bool) *scene.View {
	for {
		var update struct{ View *scene.View }
		s.Must(wsjson.Read(s.ctx, s.socket, &update))
		if update.View != nil && wanted(update.View) {
			return update.View
		}
	}
}

func (s *script) reads(title string) *scene.View {
	return s.until(func(v *scene.View) bool { return v.Banners[0].Title == title })
}

// wish sends a button's wish, for another point if one is given.
func (s *script) wish(b scene.Button, point ...core.Point) {
	for _, p := range point {
		b.Wish.Request.Action.Point = p
	}
	note, err := json.Marshal(b.Wish)
	s.Must(err)
	s.send(string(note))
}

func TestEveryOpeningCanBePlayedByWhatTheViewOffers(t *testing.T) {
	for rule := opening.None; rule <= opening.Taraguchi10; rule++ {
		for _, seat := range []core.Seat{core.SeatA, core.SeatB} {
			t.Run(fmt.Sprint(rule, seat), func(t *testing.T) {
				setup := hosttest.Plain(15)
				if setup.Opening = rule; rule >= opening.RIF {
					setup.Rules.Variant = core.Renju
				}
				host := hosttest.Invite(t, setup, seat)
				s := open(t, host, host.Link(link.Player))
				host.AwaitStatus(session.Connected)
				for n := 0; ; n++ {
					now := host.Await("the next position", func(now *session.Snapshot) bool { return len(now.Line) == n })
					if now.State.Moves == 8 {
						break
					}
					action := someAction(&now.State)
					if now.LocalToAct() {
						host.Must(host.Act(action).Wait())
						continue
					}
					v := s.until(func(v *scene.View) bool { return v.At == fmt.Sprint(session.Number{Actions: n}) })
					if v.Board.Tap != nil {
						s.wish(v.Board.Tap.Button, action.Point)
						continue
					}
					buttons := v.Banners[0].Buttons
					s.wish(buttons[slices.IndexFunc(buttons, func(b scene.Button) bool { return b.Wish.Request.Action == action })])
				}
			})
		}
	}
}

// someAction takes the longest way through an opening.
func someAction(state *game.State) core.Action {
	actions := []core.Action{{Kind: core.Defer}, {Kind: core.Swap}, {Kind: core.Declare, Count: 3}}
	for p := range state.Board.Points() {
		actions = append(actions, state.Opening.ActionAt(p))
	}
	return actions[slices.IndexFunc(actions, func(a core.Action) bool { return state.Allows(a) == nil })]
}

func TestThePageIsNotTrusted(t *testing.T) {
	host := hosttest.Invite(t, hosttest.Plain(15), core.SeatA)
	guest := open(t, host, host.Link(link.Player))
	guest.reads("Ann to move")
	guest.send(`{"request": {"number": [0,0,0], "do": "act", "what": "h8"}}`)
	guest.reads("It is your friend's turn")
	host.Play("h8")
	tap := guest.reads("Your move").Board.Tap

	watcher := open(t, host, host.Link(link.Watcher))
	if v := watcher.reads("White to move"); v.Board.Tap != nil || v.Menu != nil || v.Phrases != nil {
		t.Errorf("a watcher is offered %+v", v)
	}
	watcher.wish(tap.Button, core.Point{X: 1})
	watcher.send(`{"leave": true}`)
	watcher.send(`{"languages": ["ko"]}`)
	watcher.until(func(v *scene.View) bool { return v.Language == "ko" })

	guest.wish(tap.Button, core.Point{X: 7, Y: 7})
	guest.reads("H8 is already taken")
	guest.send(`{"request": {"number": [0,0,1], "do": "act", "what": "resign A"}}`)
	guest.reads("It is your friend's turn")
	guest.send(`{"phrase": "` + strings.Repeat("x", 3000) + `"}`)
	if now := host.AwaitStatus(session.Away); len(now.Line) != 1 {
		t.Errorf("the line is %v", now.Line)
	}
}

func TestThePagesTimeIsCharged(t *testing.T) {
	setup := hosttest.Plain(15)
	setup.Clock.Main = time.Hour
	host := hosttest.Invite(t, setup, core.SeatA)
	s := open(t, host, host.Link(link.Player))
	host.Play("h8")
	v := s.reads("Your move")
	if clock := v.Cards[0].Clock; *clock != (scene.Clock{Left: time.Hour.Milliseconds(), Running: true, Own: true}) {
		t.Errorf("%+v", clock)
	}
	s.send(fmt.Sprintf(`{"at": %q, "thought": %d}`, v.At, time.Hour.Milliseconds()))
	if why := s.reads("Ann wins").Banners[0].Detail; why != "White ran out of time." {
		t.Error(why)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	host := hosttest.Invite(t, hosttest.Plain(15), core.SeatA)
	address := host.Link(link.Player)
	origin, _, _ := strings.Cut(address, "#")
	appSecret, _ := host.Listener.Identity().Player.MarshalText()
	for _, wrong := range []string{origin + "#", address[:len(address)-1], origin + "#" + string(appSecret)} {
		if v := open(t, host, wrong).reads("This link is cut off, or is for an earlier game"); !v.Final || v.Board != nil {
			t.Errorf("%+v", v)
		}
	}
	host.Referee.Leave()
	open(t, host, address).reads("This invitation was withdrawn")
}

func TestOriginAndHostAreChecked(t *testing.T) {
	host := hosttest.Invite(t, hosttest.Plain(15), core.SeatA)
	origin, _, _ := strings.Cut(host.Link(link.Player), "/#")
	for _, other := range []http.Header{{}, {"Origin": {"null"}}, {"Origin": {"http://other.example"}}, {"Origin": {"http://127.0.0.1:1"}}} {
		_, response, _ := websocket.Dial(t.Context(), origin+"/game", &websocket.DialOptions{HTTPHeader: other})
		if response.StatusCode != http.StatusForbidden {
			t.Errorf("%v: %s", other, response.Status)
		}
	}
	for name, want := range map[string]int{"": http.StatusOK, "other.example": http.StatusForbidden} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, origin, nil)
		request.Host = name
		response, err := http.DefaultClient.Do(request)
		host.Must(err)
		response.Body.Close()
		confined := strings.HasPrefix(response.Header.Get("Content-Security-Policy"), "default-src 'none'") && response.Header.Get("Referrer-Policy") == "no-referrer"
		if response.StatusCode != want || want == http.StatusOK && !confined {
			t.Errorf("Host %q: %s, %v", name, response.Status, response.Header)
		}
	}
}

func TestSilentStrangersCannotKeepThePhoneOut(t *testing.T) {
	host := hosttest.Invite(t, hosttest.Plain(15), core.SeatB)
	seated := open(t, host, host.Link(link.Player))
	tap := seated.reads("Your move").Board.Tap
	const strangers, room = 200, 64
	dropped := make(chan struct{}, strangers)
	for range strangers {
		conn, err := net.Dial("tcp", host.Listener.Invitation(link.Player).Addresses[0].String())
		host.Must(err)
		defer conn.Close()
		_, _ = io.WriteString(conn, "GET / HTT")
		go func() {
			_, _ = io.Copy(io.Discard, conn)
			dropped <- struct{}{}
		}()
	}
	// Here they share the phone's address, so those still on their way in would count as newer than it.
	for range strangers - room {
		<-dropped
	}
	seated.wish(tap.Button)
	seated.reads("Ann to move")
	open(t, host, host.Link(link.Player)).reads("Ann to move")
}

func TestADecoderReadsTheCode(t *testing.T) {
	const text = "http://192.168.1.5:40123/#0123456789abcdef0123456789abcdef"
	if _, err := page.QR(text, 20); err == nil {
		t.Error("a code of 20 pixels was drawn")
	}
	code, err := page.QR(text, 200)
	if err != nil || code.Bounds().Dx() > 200 || code.Bounds().Dx() < 150 {
		t.Fatal(err, code)
	}
	if _, err := exec.LookPath("zbarimg"); err != nil {
		t.Skip("the rest needs the package zbar-tools")
	}
	file, err := os.Create(filepath.Join(t.TempDir(), "code.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, code); err != nil {
		t.Fatal(err)
	}
	if got, err := exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", file.Name()).Output(); string(got) != text+"\n" {
		t.Errorf("%q, %v", got, err)
	}
}
