package realphone

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gomoku/core"
	"gomoku/core/game"
	"gomoku/core/opening"
	"gomoku/core/session"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/page/internal/hosttest"
	"gomoku/replay"
)

func TestASwap2GameWithClocksAndARematch(t *testing.T) {
	setup := hosttest.Plain(15)
	setup.Rules.Variant, setup.Opening, setup.Clock = core.Standard, opening.Swap2, game.Clock{Main: time.Hour / 4, Increment: 5 * time.Second}
	host := hosttest.Invite(t, setup, core.SeatA)
	p := scan(t, host.Link(link.Player), "en-GB", "light")
	p.sees("Ann invites you to a game", "Swap2", "15 min")
	p.shot("a01-invitation")
	host.AwaitStatus(session.Waiting)
	p.press("Join the game")
	p.sees("Ann to move", "Hints are off for both", "15:00")

	host.Play("h8, h9, a1")
	p.sees("Choose your colour")
	p.shot("a02-choice")
	p.press("Add two stones")
	p.sees("Lay 2 stones")
	p.play("i9 a15")
	host.Play("keep")
	p.sees("Ann chose Black")
	p.aim("j8")
	p.press("↑")
	p.sees("Put it on J9")
	p.shot("a03-aim")
	p.press("Put it on J9")
	host.Play("o1")

	p.press("Say something")
	p.shot("a04-phrases")
	p.press("Good luck!")
	host.Await("the phrase", func(s *session.Snapshot) bool { return s.Remote.Said.Phrase == session.GoodLuck })
	host.Must(host.Say(session.Thanks).Wait())
	p.sees("Thank you!")
	host.Propose(session.Draw)
	p.sees("Ann offers a draw")
	p.shot("a05-offer")
	p.press("Decline")

	p.play("k9")
	host.Play("o15")
	p.has("black", "o15")
	p.play("l9")
	p.sees("You win!")
	p.shows(".band", 1)
	p.shot("a06-win")
	ended := host.Await("the end", func(s *session.Snapshot) bool { return s.State.Result.Winner == core.White })

	folder := t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	host.Must(err)
	p.press("Download the game")
	var files []string
	host.Await("the download", func(*session.Snapshot) bool {
		files, _ = filepath.Glob(filepath.Join(folder, "*"+replay.Extension))
		return len(files) == 1
	})
	saved, err := replay.Open(files[0])
	host.Must(err)
	if got, want := replay.MoveText(saved), replay.MoveText(ended.Record); got != want || saved.Outcome() != ended.Record.Outcome() {
		t.Errorf("downloaded %s, want %s", got, want)
	}

	p.press("Rematch")
	host.Answer(session.Rematch, true)
	p.sees("Lay 3 stones", "Score 1 : 0")
	p.press("Menu")
	p.shot("a07-menu")
	p.press("Resign")
	p.sees("Give this game up?")
	p.press("Resign")
	p.sees("Ann wins")
	p.press("Menu")
	p.press("Leave the game")
	p.sees("You have left the game")
	p.shot("a08-left")
	host.AwaitStatus(session.Ended)
}

func TestALockedScreenAReloadAndARelaunchLoseNoMove(t *testing.T) {
	setup := hosttest.Plain(20)
	setup.Players[core.SeatB].Name = "<img src=x onerror=oops()>"
	host := hosttest.Invite(t, setup, core.SeatB)
	p := scan(t, host.Link(link.Player), "fr,en", "light")
	p.sees("<img src=x onerror=oops()> invites you")
	p.do(chromedp.SendKeys("#name", "<b>Bo</b>"+kb.Enter))
	if name := host.AwaitStatus(session.Connected).Record.Players[core.SeatA].Name; name != "<b>Bo</b>" {
		t.Errorf("the guest is called %q", name)
	}
	p.play("t20")
	host.Play("a1")
	p.do(chromedp.Reload())
	p.has("white", "a1")
	p.sees("<b>Bo</b>")
	p.shows("img", 0)
	p.play("a20")

	watcher := scan(t, host.Link(link.Watcher), "ja", "light")
	watcher.has("black", "a20")
	watcher.shows("button:not(#join)", 0)
	p.sees("1 watching")

	call(p, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateFrozen})
	host.AwaitStatus(session.Away)
	host.Play("t1")
	watcher.shows(".card.away", 1)
	watcher.shot("b01-watcher")
	call(p, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: page.SetWebLifecycleStateStateActive})
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.has("white", "t1")
	p.aim("k10")
	p.shot("b02-large")

	host.Quit()
	p.sees("No connection to the game")
	p.tap("k10")
	p.sees("Your last move is still on its way")
	p.shot("b03-offline")
	host.Launch()
	host.Play("k11")
	p.has("black", "k10")
	watcher.has("white", "k11")
	p.resize(640, 320)
	p.aim("l11")
	p.shot("b04-landscape")

	late := scan(t, host.Link(link.Player), "ko", "dark")
	late.sees("이미 사용된 초대입니다")
	late.shot("b05-used")
	host.Referee.Leave()
	p.sees("has left the game", "Download the game")
}

func TestARenjuOpeningInChinese(t *testing.T) {
	setup := hosttest.Plain(15)
	setup.Rules.Variant, setup.Opening, setup.Clock = core.Renju, opening.Soosorv8, game.Clock{PerMove: 10 * time.Minute}
	setup.Players[core.SeatB].Name = "小林"
	host := hosttest.Invite(t, setup, core.SeatB)
	p := scan(t, host.Link(link.Player), "zh-CN", "dark")
	p.sees("小林邀请你下一局")
	p.shot("c01-invitation")
	p.press("加入对局")
	p.play("h8 h9")
	p.shows(".shaded", 25)
	p.play("a1")
	p.shows(".banner.warn", 1)
	p.shot("c02-area")
	p.play("j10")
	host.Play("swap")
	p.sees("小林选")
	p.play("g9")
	p.shot("c03-declare")
	p.press("2")
	host.Play("keep, offer i9, offer g7")
	p.shows(".letter", 2)
	p.aim("g7")
	p.shot("c04-pick")
	p.press("选 G7")
	p.has("black", "g7")
	p.play("a1")
	host.Play("o1")

	p.press("菜单")
	p.do(chromedp.SetValue("dialog select", "en"))
	p.press("Menu")
	p.press("Pass")
	host.Play("i9")
	host.Propose(session.AllowHelp)
	p.press("Accept")
	p.sees("Black has a four", "Hints are allowed for both")
	p.shot("c05-alarm")
	p.press("Menu")
	p.press("Ask to take a move back")
	host.Answer(session.TakeBack, true)
	p.shows("[data-point=i9]", 0)
}

func TestTicTacToe(t *testing.T) {
	setup := hosttest.Plain(3)
	setup.Rules = core.TicTacToe()
	host := hosttest.Invite(t, setup, core.SeatA)
	p := scan(t, host.Link(link.Player), "zh-TW", "light")
	p.press("加入對局")
	host.Play("a1")
	p.play("b1")
	host.Play("b2")
	p.play("c1")
	host.Play("c3")
	p.shows(".band", 1)
	p.shows(".mark", 5)
	p.shot("d01-lost")
}
