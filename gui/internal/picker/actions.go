package picker

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
)

// enter goes to dir. A name being saved is kept.
func (p *picker) enter(dir string) {
	if p.refuses(dir) {
		return
	}
	if !p.Saving {
		p.setName("")
	}
	p.focusName()
	inBackground(p, func() (folder, error) { return readFolder(dir) }, p.arrive)
}

func (p *picker) goUp() { p.enter(filepath.Dir(p.dir)) }

func (p *picker) arrive(at folder, err error) {
	if err != nil {
		p.report(err)
		return
	}
	p.showMessage("")
	p.showFolder(at)
	p.resubmit()
}

func (p *picker) resubmit() {
	if p.submitAgain {
		p.submitAgain = false
		p.submit()
	}
}

func (p *picker) showFolder(at folder) {
	p.dir, p.entries = at.dir, at.entries
	p.showDir()
	p.filter()
}

func (p *picker) filter() {
	p.listed = slices.DeleteFunc(slices.Clone(p.entries), func(e entry) bool {
		return !e.isFolder && !p.allFiles.Checked && !p.endings.match(e.name)
	})
	p.clearCursor()
	p.showList()
}

func (p *picker) clearCursor() {
	p.cursor = noCursor
	p.list.UnselectAll()
}

func (p *picker) moveCursor(steps int) {
	if len(p.listed) > 0 && !p.namingFolder {
		p.setCursor(min(max(p.cursor+steps, 0), len(p.listed)-1))
	}
}

func (p *picker) setCursor(index int) {
	if e := p.listed[index]; !e.isFolder {
		p.setName(e.name)
	} else if !p.Saving {
		p.setName("")
	}
	p.cursor = index
	p.list.Select(index)
	p.focusName()
}

// nameChanged makes what is typed count, in place of the row under the cursor.
func (p *picker) nameChanged(string) {
	p.clearCursor()
	p.showMessage("")
}

// click is remembered to tell a double click. Fyne's own way of telling one
// holds every single click back until it is sure.
type click struct {
	at    time.Time
	where fyne.Position
}

func (c click) repeats(before click) bool {
	const slack = 6
	moved := c.where.Subtract(before.where)
	return c.at.Sub(before.at) <= fyne.CurrentApp().Driver().DoubleTapDelay() &&
		max(moved.X, -moved.X, moved.Y, -moved.Y) <= slack
}

func (p *picker) clickRow(index int, where fyne.Position) {
	if index >= len(p.listed) {
		return
	}
	this := click{p.now(), where}
	double := this.repeats(p.lastClick)
	p.lastClick = this
	p.stopNamingFolder()
	switch e := p.listed[index]; {
	case double && index == p.cursor && !e.isFolder:
		p.submit()
	case double:
		// The first click entered a folder, so this row is not the one aimed at.
		p.focusName()
	case e.isFolder:
		p.enter(filepath.Join(p.dir, e.name))
	default:
		p.setCursor(index)
	}
}

// submit acts on the row under the cursor, or else on what is typed.
func (p *picker) submit() {
	p.focusName()
	typed := expandHome(strings.TrimSpace(p.name.Text))
	switch {
	case (p.waiting || p.dir == "") && (p.namingFolder || !filepath.IsAbs(typed)):
		// The name is meant for the folder that is still being read.
		p.submitAgain = true
	case p.namingFolder:
		p.createFolder(strings.TrimSpace(p.name.Text))
	case p.cursor != noCursor && p.listed[p.cursor].isFolder:
		p.enter(filepath.Join(p.dir, p.listed[p.cursor].name))
	case p.cursor != noCursor:
		p.choose(p.listed[p.cursor].name)
	case typed != "":
		p.choose(typed)
	}
}

func (p *picker) choose(name string) {
	text := p.name.Text
	p.name.selectAll()
	asked := query{dir: p.dir, name: name, endings: p.endings, saving: p.Saving}
	if p.refuses(asked.path()) {
		return
	}
	inBackground(p, asked.resolve, func(found target, err error) {
		switch {
		case err != nil:
			p.report(err)
		case found.file == "":
			if p.name.Text == text {
				p.setName(p.suggestedName())
			}
			p.arrive(found.folder, nil)
		case found.replaces:
			p.askReplace(found.file)
		default:
			p.finish(found.file)
		}
	})
}

// chooseFolder waits for the player to see which folder that is.
func (p *picker) chooseFolder() {
	if p.dir != "" && !p.waiting {
		p.finish(p.dir)
	}
}

func (p *picker) startNamingFolder() {
	if !p.namingFolder {
		p.namingFolder, p.fileName = true, p.name.Text
		p.setName("")
		p.showPrompt(p.Words.NewFolder, p.Words.Create)
	}
	p.focusName()
}

func (p *picker) stopNamingFolder() {
	if p.namingFolder {
		p.namingFolder = false
		p.setName(p.fileName)
		p.showPrompt(p.Words.Name, p.Words.Accept)
	}
}

func (p *picker) createFolder(name string) {
	parent := p.dir
	inBackground(p, func() (folder, error) { return makeFolder(parent, name) }, func(made folder, err error) {
		if err == nil {
			p.stopNamingFolder()
		}
		p.arrive(made, err)
	})
}

// handleKey takes the keys that mean the same wherever the focus is.
func (p *picker) handleKey(key *fyne.KeyEvent) (handled bool) {
	const page = 8
	switch key.Name {
	case fyne.KeyEscape:
		p.cancel()
	case fyne.KeyUp:
		p.moveCursor(-1)
	case fyne.KeyDown:
		p.moveCursor(1)
	case fyne.KeyPageUp:
		p.moveCursor(-page)
	case fyne.KeyPageDown:
		p.moveCursor(page)
	case fyne.KeyReturn, fyne.KeyEnter:
		p.submit()
	default:
		return false
	}
	return true
}
