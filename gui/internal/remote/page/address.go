package page

import (
	"image"
	"image/color"
	"image/draw"
	"net/netip"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"gomoku/gui/internal/remote/link"
)

// Link returns the page's address for a role, or "" if the listener has none on a local network.
// The secret is the fragment, which a browser puts in no request and no referrer.
func Link(l *link.Listener, role link.Role) string {
	return linkAt(l.Invitation(role).Addresses, secretOf(l, role))
}

func linkAt(addresses []netip.AddrPort, secret link.Secret) string {
	digits, _ := secret.MarshalText() // it never fails
	for _, address := range addresses {
		if isLocal(address.Addr()) {
			return "http://" + address.String() + "/#" + string(digits)
		}
	}
	return ""
}

// secretOf is not that of the app's link, since it crosses the local network in the clear.
func secretOf(l *link.Listener, role link.Role) link.Secret {
	return l.Identity().Secret(role).Derive("page")
}

// isLocal reports whether an address is one that the internet does not route.
func isLocal(ip netip.Addr) bool { return ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast() }

// QR draws a text's QR code, black on white with its margin. It has whole pixels to a module, and is at most so many wide.
func QR(text string, pixels int) (image.Image, error) {
	const margin = 4 // modules, by the standard
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	modules := code.Bounds().Dx()
	scale := pixels / (modules + 2*margin)
	if code, err = barcode.Scale(code, scale*modules, scale*modules); err != nil {
		return nil, err
	}
	side := scale * (modules + 2*margin)
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(scale*margin), code, image.Point{}, draw.Src)
	return picture, nil
}
