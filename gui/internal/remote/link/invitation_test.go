package link

import (
	"encoding/json"
	"errors"
	"net"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func sample() Invitation {
	return Invitation{
		Role: Player, Secret: Secret{1, 2, 3, 15: 16}, Fingerprint: Fingerprint{9, 8, 31: 7},
		Addresses: []netip.AddrPort{netip.MustParseAddrPort("192.0.2.5:40123"), netip.MustParseAddrPort("[2001:db8::1]:40123")},
		Relay:     "relay.example:4001", Host: "小林 <b>", Game: "r15.swap2",
	}
}

func wrapped(text string, width int, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

func TestLinksAsPeoplePasteThem(t *testing.T) {
	link := sample().Link()
	for name, text := range map[string]string{
		"clean":               link,
		"spaces":              " \t" + link + "\r\n",
		"quotes":              "“" + link + "”.",
		"angle brackets":      "<" + link + ">",
		"words":               "Play Gomoku with me: " + link + " see you at 8",
		"words with no space": "来下棋" + link + "ok",
		"mail":                "> " + wrapped(link, 72, "\r\n> ") + "\r\n> bye",
		"narrow lines":        wrapped(link, 5, "-\n"),
		"invisible breaks":    wrapped(link, 30, "\u200b\u00ad"),
		"capitals":            strings.ToUpper(link),
		"a slash after":       link + "/",
		"shortened first":     "[" + link[:40] + "…](" + link + ")",
	} {
		got, err := Parse(text)
		if err != nil || !reflect.DeepEqual(got, sample()) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestWhatIsNoWholeLink(t *testing.T) {
	link := sample().Link()
	cases := map[string]error{
		"":           ErrNoLink,
		"h8 i9":      ErrNoLink,
		"gomoku.sgf": ErrNoLink,
		"http://192.168.1.5:4000/#" + strings.Repeat("ab", 16): ErrPageLink,
		strings.Replace(link, "/1", "/2", 1):                   ErrVersion,
		link[:60] + link[61:]:                                  ErrCutOff,
		link + strings.Repeat(" ", maxPasted):                  ErrNoLink,
	}
	for end := len("gomoku://"); end < len(link)-1; end++ {
		cases[link[:end]] = ErrCutOff
		cases[link[:end]+strings.Repeat(" more words", 30)] = ErrCutOff
	}
	for text, want := range cases {
		if _, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("%.80q: %v, want %v", text, err, want)
		}
	}
}

func TestALinkHoldsOnlyPlainTexts(t *testing.T) {
	inv := sample()
	inv.Host, inv.Game = "a\n\u202eb"+strings.Repeat("é", 100), "x\ny"+strings.Repeat("z", 200)
	got, err := Parse(inv.Link())
	if err != nil || got.Host != "ab"+strings.Repeat("é", MaxHost-2) || got.Game != "xy"+strings.Repeat("z", MaxGame-2) {
		t.Errorf("%q, %q, %v", got.Host, got.Game, err)
	}
	inv.Relay = "trusted.example (really):1"
	if _, err := Parse(inv.Link()); err == nil {
		t.Error("a relay's name may hold anything")
	}
	inv = sample()
	inv.Addresses = slices.Repeat(inv.Addresses, maxAddresses)
	if _, err := Parse(inv.Link()); err == nil {
		t.Error("a link may name any number of addresses")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample().Link())
	f.Add("see gomoku://watch/1aaaaaaaa")
	f.Fuzz(func(t *testing.T, text string) {
		inv, err := Parse(text)
		if err != nil {
			return
		}
		again, err := Parse(inv.Link())
		if err != nil || !reflect.DeepEqual(inv, again) {
			t.Errorf("%+v became %+v, %v", inv, again, err)
		}
	})
}

func TestParseRelay(t *testing.T) {
	for text, want := range map[string]string{
		" ":                      "",
		"Relay.Example":          "relay.example:4001",
		" relay.example:80\n":    "relay.example:80",
		"tcp:relay.example:80":   "relay.example:80",
		"tcp://relay.example:80": "relay.example:80",
		"2001:db8::1":            "[2001:db8::1]:4001",
		"[2001:db8::1]:80":       "[2001:db8::1]:80",
	} {
		if got, err := ParseRelay(text); got != want || err != nil {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
	for _, text := range []string{":80", "a:0", "a:65536", "a:http", "a b", "ws://a:1/v1", "a/b"} {
		if got, err := ParseRelay(text); !errors.Is(err, ErrAddress) {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
}

func TestAnIdentityIsStoredWhole(t *testing.T) {
	id := NewIdentity()
	id.Port = 4321
	data, err := json.Marshal(id)
	if err != nil {
		t.Fatal(err)
	}
	var got Identity
	if err := json.Unmarshal(data, &got); err != nil || got != id {
		t.Errorf("%s: %v", data, err)
	}
	if err := json.Unmarshal([]byte(`{"player":"00"}`), &got); err == nil {
		t.Error("a short secret was read")
	}
}

func TestTheHomeNetworkComesFirst(t *testing.T) {
	at := func(name, ip string) interfaceAddress {
		return interfaceAddress{name: name, ip: netip.MustParseAddr(ip)}
	}
	vpn := at("work", "10.8.0.2")
	vpn.flags = net.FlagPointToPoint
	got := likeliestFirst([]interfaceAddress{
		at("lo", "127.0.0.1"), at("docker0", "172.17.0.1"), vpn, at("wlan0", "fe80::1"),
		at("wlan0", "2001:db8::1"), at("wlan0", "2001:db8::2"), at("wlan0", "2001:db8::3"), at("wlan0", "192.168.1.5"),
	})
	var texts []string
	for _, ip := range got {
		texts = append(texts, ip.String())
	}
	if want := "192.168.1.5 2001:db8::1 2001:db8::2 172.17.0.1 10.8.0.2"; strings.Join(texts, " ") != want {
		t.Errorf("%v, want %s", got, want)
	}
}
