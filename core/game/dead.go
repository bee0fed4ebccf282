package game

import "gomoku/core"

// IsDead reports whether nobody can make a winning line any more, so that a game in play may be ended as a draw.
// Tic-tac-toe never is: everyone knows it as played to a full board.
func (s *State) IsDead() bool {
	return s.Rules.Variant != core.Unjudged && s.Rules != core.TicTacToe() && !s.CanBeWon()
}

// IsDeadDraw reports whether the game has ended by a draw action when nobody could win.
func (s *State) IsDeadDraw() bool { return s.Result.Ending == core.ByAgreement && s.IsDead() }
