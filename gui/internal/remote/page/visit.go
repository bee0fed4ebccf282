package page

import (
	"errors"
	"sync"
	"time"

	"gomoku/core/session"
	"gomoku/gui/internal/i18n"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/page/internal/scene"
	"gomoku/gui/internal/remote/wire"
)

// phrasesGap is more than the referee asks for, so a phrase that the page shows as said is not dropped.
const phrasesGap = 3 * time.Second

// catalogues reads each language once.
var catalogues = func() map[string]func() i18n.Words {
	all := map[string]func() i18n.Words{}
	for _, language := range i18n.Languages() {
		all[language.Tag] = sync.OnceValue(func() i18n.Words { return i18n.For(language.Tag) })
	}
	return all
}()

// visit stands between one page and the referee, for as long as both are connected.
type visit struct {
	browser *browser
	referee *wire.Channel
	scene   scene.Scene
	spoke   time.Time
}

func newVisit(b *browser, first note) *visit {
	v := &visit{browser: b}
	v.speak(first.Languages)
	return v
}

func (v *visit) speak(preferred []string) {
	v.scene.Language = i18n.Nearest(preferred)
	v.scene.Words = catalogues[v.scene.Language]()
}

func (v *visit) run(conn link.Conn, role link.Role, first note) {
	v.referee = wire.Open(conn, wire.MaxMessage)
	heard := make(chan wire.Message)
	go func() {
		defer close(heard)
		for m, err := v.referee.Next(); err == nil; m, err = v.referee.Next() {
			heard <- m
		}
	}()
	defer func() {
		v.referee.Close()
		for range heard {
			continue
		}
		v.referee.Wait()
	}()

	switch {
	case role == link.Watcher:
		v.scene.Role = session.Watcher
		v.referee.Post(wire.Message{Join: &wire.Join{}})
	case first.Join != nil:
		v.scene.Role = session.Guest
		v.referee.Post(wire.Message{Join: &wire.Join{Key: first.Join.Key, Name: wire.CleanName(first.Join.Name)}})
	default:
		v.referee.Post(wire.Message{Preview: true})
	}
	for v.scene.Ended == nil {
		select {
		case m, ok := <-heard:
			if !ok {
				return
			}
			v.hearReferee(m)
		case n, ok := <-v.browser.notes:
			if !ok {
				return
			}
			v.hearPage(n)
		}
	}
}

func (v *visit) show() { v.browser.send(update{View: v.scene.View()}) }

// end shows the page its final view.
func (v *visit) end(why error) {
	v.scene.Ended = why
	v.show()
	v.browser.awaitEnd()
}

func (v *visit) hearReferee(m wire.Message) {
	switch {
	case m.Farewell != nil:
		if v.scene.Role == session.Guest {
			v.referee.Post(wire.Message{Farewell: wire.ErrLeft})
		}
		v.end(m.Farewell)
	case m.State != nil:
		v.scene.Follow(m.State.Shared)
		v.show()
		if v.scene.Role == 0 {
			v.browser.awaitEnd()
		}
	case m.Answer != nil && m.Answer.Err != nil:
		v.refuse(m.Answer.Err)
	case m.Remark != nil && v.scene.Game != nil:
		v.showRemark(session.Remark(*m.Remark))
	default:
		v.browser.send(update{})
	}
}

func (v *visit) showRemark(remark session.Remark) {
	v.browser.send(update{Said: &said{v.scene.CardOf(remark.Seat), v.scene.Words.Phrase(remark.Phrase)}})
}

func (v *visit) refuse(why error) {
	// A request that a move has overtaken, or one sent again, needs no word: the board shows what became of it.
	if !errors.Is(why, session.ErrStale) {
		v.scene.Refusal = why
	}
	v.browser.send(update{View: v.scene.View(), Refused: true})
}

func (v *visit) hearPage(n note) {
	game := v.scene.Game
	switch {
	case game == nil:
	case n.Languages != nil:
		v.speak(n.Languages)
		v.show()
	case v.scene.Role != session.Guest:
	case n.Request != nil:
		v.request(n.Request)
	case n.Phrase != "" && time.Since(v.spoke) < phrasesGap:
		v.scene.Refusal = session.ErrTooSoon
		v.show()
	case n.Phrase != "":
		v.spoke = time.Now()
		v.referee.Post(wire.Message{Remark: &wire.Remark{Phrase: n.Phrase}})
		v.showRemark(session.Remark{Seat: v.scene.Seat(), Phrase: n.Phrase})
	case n.Leave:
		v.referee.Post(wire.Message{Farewell: wire.ErrLeft})
		v.end(session.ErrLeftHere)
	case n.At == v.scene.At():
		v.referee.Post(n.thinking(game.Number()))
	}
}

// request asks core first only for the wording: the referee's refusals carry no details.
func (v *visit) request(r *wire.Request) {
	v.scene.Refusal = nil
	game := v.scene.Game
	if r.TakesTurn() && r.Fits(game.Number()) {
		if err := game.State.Allows(r.Action); err != nil {
			v.refuse(err)
			return
		}
	}
	v.referee.Post(wire.Message{Request: r})
}
