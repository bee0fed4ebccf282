package app_test

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/session"
	"gomoku/gui/internal/apptest"
	"gomoku/gui/internal/command"
	"gomoku/gui/internal/remote"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/settings"
	"gomoku/replay"
)

func invite(r *apptest.Rig) (playersLink string) {
	r.App.Dispatch(func() { r.App.Friends.Invite(r.App.Prefs.Game, "Ann", r.App.Friends.Reach()) })
	return r.Doc().Remote.Host.Link(link.Player)
}

func pasteLink(r *apptest.Rig, text string) {
	r.Copied = text
	r.App.Perform(command.Paste)
}

func awaitStatus(r *apptest.Rig, status session.LinkStatus) {
	r.T.Helper()
	r.Await("the link's status", func() bool { s := r.Timeline().Snapshot; return s.Remote != nil && s.Remote.Status == status })
}

func awaitDetail(r *apptest.Rig, part string) {
	r.T.Helper()
	r.Await(part, func() bool { return strings.Contains(r.Banner().Detail, part) })
}

// pair is Ann, who has Black, and a guest with no name.
func pair(t *testing.T) (host, guest *apptest.Rig) {
	t.Helper()
	host, guest = apptest.New(t), apptest.New(t)
	pasteLink(guest, invite(host))
	guest.Answer("Join")
	awaitStatus(host, session.Connected)
	awaitStatus(guest, session.Connected)
	return host, guest
}

// playInTurn begins with first.
func playInTurn(first, second *apptest.Rig, points string) {
	for point := range strings.FieldsSeq(points) {
		first.Await("the turn", func() bool { return first.Timeline().PersonToAct() })
		moves := first.Timeline().Snapshot.State.Moves + 1
		first.Tap(point)
		first.AwaitMoves(moves)
		second.AwaitMoves(moves)
		first, second = second, first
	}
}

func storedLinks(r *apptest.Rig) []string {
	paths, _ := filepath.Glob(r.Path("data/remote/*"))
	return paths
}

func listensAt(t *testing.T, invitationLink string) bool {
	invitation, err := link.Parse(invitationLink)
	apptest.Equal(t, "the link's error", err, nil)
	conn, err := net.Dial("tcp", invitation.Addresses[0].String())
	if err == nil {
		_ = conn.Close()
	}
	return err == nil
}

func TestAnInvitationIsShownBeforeAnythingIsDialled(t *testing.T) {
	host := apptest.New(t, func(s *settings.Settings) {
		s.Game.TwoPlayers = true
		s.Game.Rule, s.Game.Side, s.Game.Clock = "renju", settings.White, settings.Clock{Main: 300_000}
	})
	guest := apptest.New(t)
	guest.Relaunch("Come and play: " + invite(host) + " !")
	asked := guest.AwaitDialog("Ann invites you to a game")
	for _, part := range []string{"Renju", "15×15", "5 min", "You play Black.", "no relay"} {
		if !strings.Contains(asked.Text, part) {
			t.Errorf("%q lacks %q", asked.Text, part)
		}
	}
	guest.Cancel()
	host.Sync()
	apptest.Equal(t, "the guest's link", guest.Doc().Remote, nil)
	apptest.Equal(t, "the host's banner", host.Banner().Title, "Waiting for your friend")
}

func TestAGameWithAFriendEndsInBothLibraries(t *testing.T) {
	host, guest := pair(t)
	invitation := host.Doc().Remote.Host.Link(link.Player)
	awaitDetail(guest, "Hints and the alarm are off for both.")
	apptest.Equal(t, "hints", host.Shown.Commands.Enabled(command.Hint), false)
	guest.Tap("a1")
	guest.AwaitBanner("It is your friend's turn")

	playInTurn(host, guest, "h8 a1 i8 a2 j8 a3 k8 a4 l8")
	guest.AwaitBanner("Ann wins")
	for _, r := range []*apptest.Rig{host, guest} {
		r.Await("the review", func() bool { return r.Timeline().Snapshot.Record.Review != nil })
		r.Sync()
		record, err := replay.Open(r.Doc().Autosave.Path())
		if err != nil || record.Outcome() != game.WinFor(core.Black) || record.Review == nil {
			t.Fatalf("the library has %+v, %v", record, err)
		}
	}

	guest.Click("Rematch")
	host.AwaitBanner("Your friend offers a rematch")
	host.Click("Accept")
	guest.AwaitMoves(0)
	playInTurn(guest, host, "h8 h9")

	guest.Menu("Leave the game")
	guest.Answer("Leave the game")
	host.AwaitBanner("Your friend has left")
	for _, r := range []*apptest.Rig{host, guest} {
		r.Relaunch("")
		apptest.Equal(t, "stored links", len(storedLinks(r)), 0)
		apptest.Equal(t, "the link after a relaunch", r.Doc().Remote, nil)
		r.WantShown("h8 h9")
	}
	apptest.Equal(t, "listening", listensAt(t, invitation), false)
}

func TestOffersNeedTheFriendsWord(t *testing.T) {
	host, guest := pair(t)
	playInTurn(host, guest, "h8 h9 i8")
	host.Shortcut(command.Control("Z"))
	awaitDetail(host, "You have asked to take a move back.")
	guest.AwaitBanner("Ann asks to take a move back")
	guest.Click("Accept")
	host.AwaitMoves(2)
	guest.AwaitMoves(2)

	guest.Click("Offer a draw")
	host.AwaitBanner("Your friend offers a draw")
	host.Click("Decline")
	guest.AwaitBanner("Ann declines the draw")

	host.Click("Allow hints?")
	guest.AwaitBanner("Ann asks to allow hints for both")
	guest.Click("Accept")
	host.AwaitBanner("Hints are on for both")
	apptest.Equal(t, "hints", host.Shown.Commands.Enabled(command.Hint), true)

	guest.Doc().Session.Say(session.GoodLuck)
	host.App.Dispatch(host.Doc().ClearNotice)
	host.Set(func(s *settings.Settings) { s.Language = "ja" })
	awaitDetail(host, "よろしくお願いします")
}

func TestARelaunchOfEitherSideRejoins(t *testing.T) {
	host, guest := pair(t)
	guest.Relaunch("") // before any move, so no file of the library leads to it
	awaitStatus(guest, session.Connected)
	playInTurn(host, guest, "h8 h9 i8")

	host.Stop()
	guest.AwaitBanner("Ann is away")
	guest.Tap("i9")
	awaitDetail(guest, "Your move is kept")
	guest.Stop()
	host.Launch("")
	host.AwaitBanner("Your friend is away")
	guest.Launch("")
	host.AwaitMoves(4)
	playInTurn(host, guest, "j8")
	for _, r := range []*apptest.Rig{host, guest} {
		r.WantShown("h8 h9 i8 i9 j8")
		r.Sync()
		games, _ := filepath.Glob(r.Path("data/games/*.gomoku"))
		apptest.Equal(t, "games in the library", len(games), 1)
	}
}

func TestTheFirstToJoinKeepsTheSeatAndOthersWatch(t *testing.T) {
	host, guest := pair(t)
	playInTurn(host, guest, "h8 h9")
	late := apptest.New(t)
	pasteLink(late, host.Doc().Remote.Host.Link(link.Player))
	late.Answer("Join")
	late.AwaitBanner("This invitation is used")

	pasteLink(late, host.Doc().Remote.Host.Link(link.Watcher))
	late.Answer("Watch")
	late.AwaitMoves(2)
	late.Tap("a1")
	late.AwaitBanner("You are only watching")
	host.Await("the count", func() bool { return strings.Contains(host.Shown.Record.Score, "1 watching") })
}

func TestNothingDisplacesAGameWithAFriend(t *testing.T) {
	host, guest := pair(t)
	linked := host.Doc()
	host.Paste("a1 b2")
	apptest.Equal(t, "the tab in which a friend waits", host.Shown.Tabs[0].Title, "• Ann – Your friend")
	host.App.Dispatch(func() { host.App.Tabs.Show(linked) })
	host.ChangeBy("Start again")
	apptest.Equal(t, "tabs", len(host.App.Tabs.All()), 3)
	host.App.Dispatch(func() { host.App.Tabs.Show(linked) })
	host.Menu("Close the tab")
	host.AwaitDialog("Leave the game")
	host.Cancel()
	playInTurn(host, guest, "h8 h9")
}

func TestAnUnusedInvitationEndsWithTheProgram(t *testing.T) {
	host, guest := apptest.New(t), apptest.New(t)
	invitation := invite(host)
	host.App.AskToQuit()
	host.AwaitDialog("Quitting withdraws the invitation")
	host.Relaunch("")
	apptest.Equal(t, "the link after a relaunch", host.Doc().Remote, nil)
	apptest.Equal(t, "stored links", len(storedLinks(host)), 0)

	pasteLink(guest, invitation)
	guest.Answer("Join")
	guest.AwaitBanner("Nobody is there")
	guest.Click("Stop connecting")
	guest.Relaunch("")
	apptest.Equal(t, "the guest's stored links", len(storedLinks(guest)), 0)
}

func TestABadLinkNamesItsFault(t *testing.T) {
	r := apptest.New(t)
	whole := invite(r)
	for text, want := range map[string]string{
		whole[:len(whole)-9]:                                   "cut off",
		strings.Replace(whole, "join/1", "join/2", 1):          "another version",
		"http://192.168.1.5:4500/#" + strings.Repeat("ab", 16): "for a browser",
	} {
		pasteLink(r, text)
		r.AwaitDialog(want)
		r.Cancel()
	}
	pasteLink(r, whole)
	r.AwaitBanner("That is your own invitation")
}

func TestSettingsChooseTheRelay(t *testing.T) {
	r := apptest.New(t, func(s *settings.Settings) { s.Friends.Relay = "127.0.0.1:9" })
	apptest.Equal(t, "the relay", r.App.Friends.Reach().Relay, "127.0.0.1:9")
	r.Set(func(s *settings.Settings) { s.Friends.NoRelay = true })
	apptest.Equal(t, "the relay, switched off", r.App.Friends.Reach().Relay, "")
	r.Set(func(s *settings.Settings) { s.Friends = settings.Friends{} })
	apptest.Equal(t, "the reach of a test", r.App.Friends.Reach(), remote.Reach{Address: "127.0.0.1:0"})
}

func TestADamagedLinkIsSetAsideAndItsGameStays(t *testing.T) {
	host, guest := pair(t)
	playInTurn(host, guest, "h8 h9")
	host.Stop()
	apptest.Equal(t, "the damage", os.WriteFile(storedLinks(host)[0], []byte("{"), 0o600), nil)
	host.Launch("")
	host.AwaitDialog("could not be rejoined")
	host.Cancel()
	host.WantShown("h8 h9")
}
