package realphone

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"gomoku/core"
)

var shots = flag.String("shots", "", "a folder for a screenshot of each step")

// chromium is started once. Each phone has a browser context, and so a storage, of its own.
var chromium = sync.OnceValues(func() (context.Context, error) {
	path, _ := exec.LookPath(program)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(2*time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	quit = cancel
	return ctx, chromedp.Do(ctx)
})

const program = "chromium-headless-shell"

var quit = func() {}

func TestMain(m *testing.M) {
	m.Run()
	quit()
}

type phone struct {
	t   *testing.T
	ctx context.Context
}

// scan opens a link on a new phone, 360 pixels wide and as high as a browser's bars leave it.
func scan(t *testing.T, link, language, scheme string) *phone {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("needs the package " + program)
	}
	browser, err := chromium()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	p := &phone{t, ctx}
	p.resize(360, 640)
	call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "phone", AcceptLanguage: language})
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})

	var watching sync.WaitGroup
	console := chromedp.Console(ctx)
	watching.Go(func() {
		for message, err := range console {
			// Only a host that is away may cause a complaint.
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page: %v", message)
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		watching.Wait()
	})
	p.do(chromedp.Navigate(link))
	return p
}

func (p *phone) resize(width, height int64) {
	p.t.Helper()
	scale := 1.0
	if *shots != "" {
		scale = 2
	}
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(scale)))
}

func call[P, R any](p *phone, command cdp.Command[P, R], params P) {
	p.t.Helper()
	if _, err := chromedp.Call(p.ctx, command, params); err != nil {
		p.t.Fatal(err)
	}
}

func run[T any](p *phone, action chromedp.Action[T]) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, action)
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

func (p *phone) do(action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, action)
}

func (p *phone) await(format string, args ...any) {
	p.t.Helper()
	condition := fmt.Sprintf(format, args...)
	for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if run(p, chromedp.Evaluate[bool]("Boolean("+condition+")")) {
			return
		}
	}
	p.t.Fatalf("never %s. The page says:\n%s", condition, run(p, chromedp.Evaluate[string]("document.body.innerText")))
}

func (p *phone) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.await("document.body.innerText.includes(%q)", text)
	}
}

func (p *phone) shows(selector string, count int) {
	p.t.Helper()
	p.await("document.querySelectorAll(%q).length === %d", selector, count)
}

func (p *phone) touch(place string) {
	p.t.Helper()
	at := run(p, chromedp.Evaluate[[2]float64](place))
	p.do(chromedp.TapXY(at[0], at[1]))
}

// press taps the button with a label.
func (p *phone) press(label string) {
	p.t.Helper()
	button := fmt.Sprintf(`[...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button:enabled')].find(b => b.innerText === %q && b.offsetWidth)`, label)
	p.await("%s", button)
	p.do(chromedp.Evaluate[chromedp.Void](`window.clicked = false; addEventListener('click', () => clicked = true, {once: true, capture: true})`))
	p.touch(`(b => { b.scrollIntoView({block: 'nearest'}); const r = b.getBoundingClientRect(); return [r.x + r.width / 2, r.y + r.height / 2] })(` + button + `)`)
	p.await("clicked")
}

// tap touches a point, a little off its centre.
func (p *phone) tap(name string) {
	p.t.Helper()
	point, err := core.ParsePoint(name)
	if err != nil {
		p.t.Fatal(err)
	}
	p.touch(fmt.Sprintf(`(scrollTo(0, 0), (at => [at.x + 3, at.y - 3])(new DOMPoint(%d, %d).matrixTransform(document.getElementById('board').getScreenCTM())))`, point.X, -point.Y))
}

func (p *phone) aim(name string) {
	p.t.Helper()
	p.shows(".card.active:first-child", 1)
	p.tap(name)
	p.shows(fmt.Sprintf(".sight[data-point=%s]", name), 1)
}

// play aims at each point and confirms it, and waits for the host to have answered.
func (p *phone) play(names string) {
	p.t.Helper()
	for name := range strings.FieldsSeq(names) {
		p.aim(name)
		p.tap(name)
		p.shows(".sight", 0)
		p.await("!JSON.parse(localStorage[location.hash.slice(1)]).pending")
	}
}

func (p *phone) has(color, name string) {
	p.t.Helper()
	p.shows(fmt.Sprintf(".%s[data-point=%s]:not(.ghost, .last)", color, name), 1)
}

// shot checks that nothing sticks out sideways, and keeps a picture if asked to.
func (p *phone) shot(name string) {
	p.t.Helper()
	p.await("document.documentElement.scrollWidth <= screen.width")
	if *shots == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(*shots, name+".png"), run(p, chromedp.CaptureScreenshot()), 0o600); err != nil {
		p.t.Fatal(err)
	}
}
