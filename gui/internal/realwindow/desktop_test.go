//go:build linux

package realwindow

import (
	"bufio"
	"encoding/binary"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// desktop is a private X server with a fresh home.
type desktop struct {
	t       testing.TB
	home    string
	display string
	binary  string
	// environment is added to every program's.
	environment []string
}

var (
	givenBinary = flag.String("binary", "", "the absolute path of a program to test in place of a fresh build")

	buildDir string
	build    = sync.OnceValues(func() ([]byte, error) {
		return exec.Command("go", "build", "-ldflags=-w", "-o", filepath.Join(buildDir, "gomoku"), "gomoku").CombinedOutput()
	})
)

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "realwindow"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

func newDesktop(t testing.TB, serverFlags ...string) *desktop {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing; `make test` installs it", tool)
		}
	}
	d := &desktop{t: t, home: t.TempDir()}
	if d.binary = *givenBinary; d.binary == "" {
		d.binary = filepath.Join(buildDir, "gomoku")
		output, err := build()
		if err != nil {
			t.Fatalf("go build: %v\n%s", err, output)
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1000x740x24", "-fbdir", d.home, "-nolisten", "tcp", "-noreset", "-nocursor")
	server.Args = append(server.Args, serverFlags...)
	numbers, err := server.StdoutPipe()
	d.must(err)
	d.must(server.Start())
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // so that it removes its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(numbers).ReadString('\n')
	d.must(err)
	d.display = ":" + strings.TrimSpace(number)
	return d
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{
		"DISPLAY=" + d.display, "HOME=" + d.home, "XDG_RUNTIME_DIR=" + d.home, "PATH=" + os.Getenv("PATH"),
		"LANG=C.UTF-8", "FYNE_SCALE=1", "FYNE_THEME=light", "FYNE_DISABLE_DPI_DETECTION=1",
	}
	cmd.Env = append(cmd.Env, d.environment...)
	return cmd
}

// xdotool returns what the tool printed, which is nothing if it failed.
func (d *desktop) xdotool(args ...string) string {
	output, _ := d.command("xdotool", args...).Output()
	return strings.TrimSpace(string(output))
}

func (d *desktop) moveTo(at image.Point) {
	d.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

func (d *desktop) click(at image.Point) {
	d.moveTo(at)
	d.xdotool("click", "1")
}

func (d *desktop) typeLine(text string) {
	d.xdotool("type", text)
	d.xdotool("key", "Return")
}

// await polls until done. The limit only ends a hang; no test asserts a speed.
func (d *desktop) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s; the screen is in %s", what, d.keepScreenshot())
		}
	}
}

func (d *desktop) keepScreenshot() string {
	path := filepath.Join(d.t.ArtifactDir(), "screen.png")
	file, err := os.Create(path)
	d.must(err)
	defer file.Close()
	d.must(png.Encode(file, d.screen()))
	return path + " (kept with -artifacts)"
}

func (d *desktop) screen() *image.RGBA {
	return d.screenPart(image.Rect(0, 0, math.MaxInt16, math.MaxInt16))
}

// screenPart reads Xvfb's frame buffer, an XWD file of 32-bit pixels.
func (d *desktop) screenPart(area image.Rectangle) *image.RGBA {
	file, err := os.Open(filepath.Join(d.home, "Xvfb_screen0"))
	d.must(err)
	defer file.Close()
	var header [25]int32
	d.must(binary.Read(file, binary.BigEndian, &header))
	const colorEntry = 12
	stride, first := int(header[12]), int(header[0]+colorEntry*header[19])
	area = area.Intersect(image.Rect(0, 0, int(header[4]), int(header[5])))
	rows := make([]byte, area.Dy()*stride)
	_, err = file.ReadAt(rows, int64(first+area.Min.Y*stride))
	d.must(err)
	picture := &image.RGBA{Pix: rows[4*area.Min.X:], Stride: stride, Rect: area}
	for i := 0; i < len(rows); i += 4 {
		rows[i], rows[i+2], rows[i+3] = rows[i+2], rows[i], 0xff
	}
	return picture
}

// solid is extent for the rows and the columns that have many matching pixels, so that text and small marks do not count.
func solid(picture *image.RGBA, area image.Rectangle, many int, matches func(color.RGBA) bool) image.Rectangle {
	area = area.Intersect(picture.Rect)
	columns, rows := make([]int, picture.Rect.Max.X), make([]int, picture.Rect.Max.Y)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if matches(picture.RGBAAt(x, y)) {
				columns[x]++
				rows[y]++
			}
		}
	}
	span := func(counts []int) (from, to int) {
		for i, n := range counts {
			if n >= many && to == 0 {
				from = i
			}
			if n >= many {
				to = i + 1
			}
		}
		return from, to
	}
	left, right := span(columns)
	top, bottom := span(rows)
	return image.Rect(left, top, right, bottom)
}

// extent returns the smallest rectangle that holds the matching pixels of area.
func extent(picture *image.RGBA, area image.Rectangle, matches func(color.RGBA) bool) image.Rectangle {
	var found image.Rectangle
	area = area.Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if matches(picture.RGBAAt(x, y)) {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}
