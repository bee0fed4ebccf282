package remote

import (
	"context"
	"errors"

	"gomoku/gui/internal/remote/guest"
	"gomoku/gui/internal/remote/link"
	"gomoku/gui/internal/remote/wire"
)

// Invitation is what a link says, before anything is dialled. The guest holds the host to its terms.
type Invitation struct {
	link.Invitation
	Terms Terms
}

// Read finds an invitation in a text. Its errors are those of link.Parse.
func Read(text string) (Invitation, error) {
	invitation, err := link.Parse(text)
	if err != nil {
		return Invitation{}, err
	}
	terms, err := decodeTerms(invitation.Game)
	if err != nil {
		return Invitation{}, link.ErrVersion // the link is whole, so another release has made it
	}
	terms.Setup.Players[terms.Host].Name = wire.CleanName(invitation.Host)
	return Invitation{invitation, terms}, nil
}

// IsLink reports whether a text is meant as an invitation, whole or not.
func IsLink(text string) bool {
	_, err := link.Parse(text)
	return !errors.Is(err, link.ErrNoLink)
}

type storedGuest struct {
	Link   string       `json:"link"`
	Memory guest.Memory `json:"memory"`
}

// Join accepts an invitation, under the name that its terms give the guest's seat. Start dials.
func (s *Store) Join(invitation Invitation) (*Game, error) {
	terms := invitation.Terms
	memory, err := guest.NewMemory(terms.Setup, terms.Host.Other(), invitation.Role == link.Watcher)
	if err != nil {
		return nil, err
	}
	return join(s.newFile(), storedGuest{invitation.Link(), memory})
}

func join(f *file, known storedGuest) (*Game, error) {
	invitation, err := link.Parse(known.Link)
	if err != nil {
		return nil, err
	}
	invitation.Seat = string(known.Memory.Key)
	g := newGame(f)
	g.started, g.secret = known.Memory.Game.Started, invitation.Secret
	save := func(memory guest.Memory) { f.write(stored{Guest: &storedGuest{known.Link, memory}}) }
	g.side = guest.New(known.Memory, save, func(ctx context.Context) (wire.Conn, error) {
		switch conn, err := link.Dial(ctx, invitation); {
		case errors.Is(err, link.ErrRefused):
			return nil, wire.ErrWithdrawn
		case errors.Is(err, link.ErrVersion):
			return nil, wire.ErrVersion
		default:
			return conn, err
		}
	})
	return g, nil
}

// Has reports whether an invitation is to this very game, so that it needs no second tab.
func (g *Game) Has(invitation Invitation) bool {
	if g.Host != nil {
		return g.Host.listener.Invitation(invitation.Role).Secret == invitation.Secret
	}
	return g.secret == invitation.Secret
}
