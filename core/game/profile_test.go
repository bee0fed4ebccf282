package game

import (
	"testing"

	"gomoku/core"
)

func TestWhoseAGameIs(t *testing.T) {
	computer := Player{Level: 3}
	for name, c := range map[string]struct {
		record  Record
		seats   [2]ProfileID
		belongs map[ProfileID]bool
	}{
		"unmarked":      {Record{Setup: Setup{Players: [2]Player{computer, {}}}}, [2]ProfileID{"", FirstProfile}, map[ProfileID]bool{FirstProfile: true}},
		"another's":     {Record{Setup: Setup{Owner: "b", Players: [2]Player{{}, computer}}}, [2]ProfileID{"b", ""}, map[ProfileID]bool{"b": true}},
		"two strangers": {Record{Setup: Setup{Owner: "b"}}, [2]ProfileID{}, map[ProfileID]bool{"b": true}},
		"two profiles": {
			Record{Setup: Setup{Owner: "b", Players: [2]Player{{Profile: "b"}, {Profile: FirstProfile}}}},
			[2]ProfileID{"b", FirstProfile}, map[ProfileID]bool{"b": true, FirstProfile: true},
		},
		"their study": {
			Record{Study: true, Setup: Setup{Owner: "b", Players: [2]Player{{Profile: "b"}, {Profile: FirstProfile}}}},
			[2]ProfileID{"b", FirstProfile}, map[ProfileID]bool{"b": true},
		},
	} {
		r := &c.record
		if got := [2]ProfileID{r.ProfileIn(core.SeatA), r.ProfileIn(core.SeatB)}; got != c.seats {
			t.Errorf("%s: the seats are %q", name, got)
		}
		for _, id := range []ProfileID{FirstProfile, "b", "c"} {
			if r.BelongsTo(id) != c.belongs[id] {
				t.Errorf("%s: belongs to %s: %v", name, id, r.BelongsTo(id))
			}
		}
		r.LendTo("c")
		if !r.BelongsTo("c") || r.BelongsTo("b") || r.BelongsTo(FirstProfile) || r.ProfileIn(core.SeatA)+r.ProfileIn(core.SeatB) != "" {
			t.Errorf("%s: lent, it is %+v", name, r.Setup)
		}
	}
}

func TestTheRematchOfALentGameIsTheBorrowersOwn(t *testing.T) {
	r := New(Setup{Players: [2]Player{{}, {Level: 3}}})
	r.LendTo("b")
	if got := r.Exchanged().ProfileIn(core.SeatB); got != "b" {
		t.Errorf("it is played by %q", got)
	}
}
