package i18n

import "gomoku/replay/puzzle"

func (w Words) tacticsSteps(opponent string) map[puzzle.StepID]StepWords {
	return map[puzzle.StepID]StepWords{
		puzzle.StepChainOfFours: {
			w.T("Win with fours alone"),
			w.T("Each four forces a block, so the move stays yours. Play one whose stone prepares a four-three, and go on to five."),
			w.T("That is a win by fours. Players call it VCF."),
		},
		puzzle.StepCounterFour: {
			w.T("Avoid the counter-four"),
			w.T("Two points in your row make a four-three. See where {side} would block each: one block is a four too, and ends your chain.", opponent),
			w.T("A block that is a four itself is a counter-four. Look for one before every four."),
		},
		puzzle.StepLongChain: {
			w.T("Read a longer chain"),
			w.T("Now {side} is ready to win too, so you cannot stop. Find fours that each add a stone to the next line.", opponent),
			w.T("Read the whole chain before you start: a four cannot be played twice."),
		},
		puzzle.StepThreeThenFours: {
			w.T("Start with a three"),
			w.T("You have no win by fours yet. An open three must be answered too, and its stone can be the one that your fours lack."),
			w.T("That is a win by threes, or VCT. A three can be blocked in more than one way, so check each."),
		},
		puzzle.StepThreeAfterThree: {
			w.T("One three after another"),
			w.T("You cannot make a four yet. Make an open three whose stone prepares the next one, and keep threatening until you win."),
			w.T("Threes work only while {side} has no faster threat.", opponent),
		},
		puzzle.StepFourThreeThreat: {
			w.T("Make a four-three threat"),
			w.T("Keep your closed three for later. Play a stone that makes no four or open three, but prepares a four-three."),
			w.T("A four-three threat must be answered like a three, but is easier to miss."),
		},
		puzzle.StepHiddenThreat: {
			w.T("Prepare a win by fours"),
			w.T("Play a stone that makes no four or open three, but after which fours alone would win."),
			w.T("When that takes several fours, it is a hidden threat. Look for those on both sides."),
		},
		puzzle.StepStrongEnd: {
			w.T("Block the right end"),
			w.T("{side} has an open three. One end holds; block the other, and a four-three follows. See where the three can grow.", opponent),
			w.T("Block the end at which the three would meet other lines."),
		},
		puzzle.StepOutsideTheGap: {
			w.T("Do not fill the gap by habit"),
			w.T("A split three has three blocks: the gap and both ends. Only one holds here."),
			w.T("The gap is not always best. Try all three blocks in your head."),
		},
		puzzle.StepSlowEnd: {
			w.T("Look one threat further"),
			w.T("Neither end loses to fours alone. But one of them lets {side} win with threes.", opponent),
			w.T("Count the threes that would follow, not only the fours."),
		},
		puzzle.StepBlockWithThree: {
			w.T("Block with a threat"),
			w.T("Stop the open three with a stone that makes an open three of your own. Then {side} must answer you.", opponent),
			w.T("That is a block with tempo: now it is you who threatens."),
		},
		puzzle.StepBlockWithFour: {
			w.T("Gain a move with a four"),
			w.T("{side} has two open threes, and one stone cannot stop both. Block one with a four, and then the other.", opponent),
			w.T("A four keeps the tempo, so you could block twice. Save your fours for such moments."),
		},
		puzzle.StepBlockTheFourThree: {
			w.T("Survive a four-three"),
			w.T("{side} has a four-three, but do not give up. Block the four, and see what your stone makes.", opponent),
			w.T("Your counter-four gave you the time to stop the three."),
		},
		puzzle.StepTwoTwos: {
			w.T("Make two open twos"),
			w.T("An open two is one stone short of an open three. Find a point that makes one in two lines at once."),
			w.T("Each open two is a threat in store."),
		},
		puzzle.StepThreeTwos: {
			w.T("Make three open twos"),
			w.T("Your stones are loose. Find the point that links all three, each in its own line."),
			w.T("Stones that share many lines make a strong shape."),
		},
		puzzle.StepBlockAndBuild: {
			w.T("Block and build"),
			w.T("Take a point where {side} could make an open three, and make an open two of your own with the same stone.", opponent),
			w.T("A good move does two jobs."),
		},
	}
}

// rulesSteps are those on Renju and the openings, where the colours differ.
func (w Words) rulesSteps(black, white string) map[puzzle.StepID]StepWords {
	return map[puzzle.StepID]StepWords{
		puzzle.StepFoulThrees: {
			w.T("Find the double three"),
			w.T("In Renju, {black} may not make two open threes with one stone. Click the point that is forbidden.", black),
			w.T("Moving first is a great advantage, so only {black} has forbidden points.", black),
		},
		puzzle.StepFoulFours: {
			w.T("Find the double four"),
			w.T("Two fours with one stone are forbidden too. Click that point."),
			w.T("It would be forbidden even with both fours in one line."),
		},
		puzzle.StepFoulOverline: {
			w.T("Find the overline"),
			w.T("Six or more in a row is an overline, and {black} may not make one. Click that point.", black),
			w.T("For {white}, an overline wins.", white),
		},
		puzzle.StepFalseThree: {
			w.T("Which double three is real?"),
			w.T("Two points look alike. But a three with no room to become an open four is a false three. Click the forbidden point."),
			w.T("The other point is allowed, since only one of its threes is real."),
		},
		puzzle.StepFiveBeatsFoul: {
			w.T("Five comes first"),
			w.T("One point makes two open threes, and also exactly five. Is it forbidden? Win the game."),
			w.T("A five wins, whatever else the stone makes."),
		},
		puzzle.StepRenjuFourThree: {
			w.T("Win within the rules"),
			w.T("Your double three is forbidden, but a four-three is allowed. Win by fours."),
			w.T("A four-three is how {black} wins at Renju.", black),
		},
		puzzle.StepTrapReady: {
			w.T("Aim at the forbidden point"),
			w.T("{black} may not play on a forbidden point, even to block. Make a four that needs just that point, and finish it.", black),
			w.T("That is a forbidden-point trap."),
		},
		puzzle.StepTrapMade: {
			w.T("Create the forbidden point"),
			w.T("Your fours decide where {black} must play. Force a stone that makes a new point forbidden, and win there.", black),
			w.T("In Renju, even the stones that block can be used against {black}.", black),
		},
		puzzle.StepTrapEscaped: {
			w.T("Escape the trap"),
			w.T("Now {white} is about to use your forbidden point. Spoil that line, or make the point legal again.", white),
			w.T("Watch your forbidden points as you watch the other side's threes."),
		},
		puzzle.StepDirectOpening: {
			w.T("Play a direct opening"),
			w.T("Tournament Renju starts in the centre, and the second stone touches the first. Put it straight beside it, not diagonally."),
			w.T("A diagonal stone makes an indirect opening. With the third stone, there are 13 of each kind."),
		},
		puzzle.StepKagetsu: {
			w.T("Play Kagetsu"),
			w.T("Each of the 26 openings has a name. For this one, put the third stone diagonally beside your first, and straight beside {white}'s.", white),
			w.T("Kagetsu favours {black}, whose stones already make an open two.", black),
		},
		puzzle.StepHogetsu: {
			w.T("Play Hogetsu"),
			w.T("This is an indirect opening. Put the third stone diagonally beside your first, but not in line with both stones."),
			w.T("Hogetsu favours {black} too. That is why tournaments let the second player swap sides.", black),
		},
		puzzle.StepSuisei: {
			w.T("Swap or not?"),
			w.T("Your opponent has laid Suisei, and you may take either side. {white} moves next. Which side do you want?", white),
			w.T("Suisei favours {white}: the other two stones lie in a line that is blocked already.", white),
		},
		puzzle.StepTakeTheCentre: {
			w.T("Choose a side"),
			w.T("In Swap2, one player lays three stones and the other chooses a side. {white} moves next. Which side do you want?", white),
			w.T("Two stones together in the centre outweigh one in the corner."),
		},
		puzzle.StepTakeTheLoneStone: {
			w.T("Choose again"),
			w.T("Count only the stones that can join the fight. {white} moves next.", white),
			w.T("Stones near the edge do little, so the centre and the move are worth more."),
		},
		puzzle.StepFiveStones: {
			w.T("Choose after five stones"),
			w.T("Instead of choosing, your opponent has added two stones and left the choice to you. {white} moves next.", white),
			w.T("An open two and the move beat three loose stones."),
		},
		puzzle.StepFairOffer: {
			w.T("Make a fair offer"),
			w.T("Now you lay the third stone. Your opponent will take the better side, so leave none. Try between the centre and the edge."),
			w.T("The computer finds this about even. Study your offer at home, and you will know it better than your opponent."),
		},
	}
}
