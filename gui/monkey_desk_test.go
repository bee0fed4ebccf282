package gui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// desk routes a mouse and a keyboard as Fyne's desktop driver does. The test
// driver's own helpers know nothing of focus, shortcuts or the pressed button.
type desk struct {
	frame     fyne.Window
	clipboard fyne.Clipboard
	hovered   desktop.Hoverable
}

// sight is a visible object, with the part of the canvas that shows it.
type sight struct {
	object           fyne.CanvasObject
	origin, from, to fyne.Position
}

func (s sight) covers(at fyne.Position) bool {
	return s.from.X <= at.X && at.X < s.to.X && s.from.Y <= at.Y && at.Y < s.to.Y
}

// sights lists the wanted objects that the mouse can reach, the topmost last.
func (d *desk) sights(wanted func(fyne.CanvasObject) bool) (found []sight) {
	var walk func(object fyne.CanvasObject, within sight)
	walk = func(object fyne.CanvasObject, within sight) {
		if !object.Visible() {
			return
		}
		origin := within.origin.Add(object.Position())
		end := origin.Add(object.Size())
		this := sight{object, origin,
			fyne.NewPos(max(origin.X, within.from.X), max(origin.Y, within.from.Y)),
			fyne.NewPos(min(end.X, within.to.X), min(end.Y, within.to.Y))}
		if this.covers(this.from) && wanted(object) {
			found = append(found, this)
		}
		if !is[fyne.Scrollable](object) { // only those clip
			this.from, this.to = within.from, within.to
		}
		for _, child := range childrenOf(object) {
			walk(child, this)
		}
	}
	canvas := d.frame.Canvas()
	root := canvas.Overlays().Top()
	if root == nil {
		root = canvas.Content()
	}
	walk(root, sight{to: fyne.Position{}.Add(canvas.Size())})
	return found
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	switch object := object.(type) {
	case *fyne.Container:
		return object.Objects
	case fyne.Widget:
		return test.WidgetRenderer(object).Objects()
	default:
		return nil
	}
}

func is[T any](object fyne.CanvasObject) bool {
	_, ok := object.(T)
	return ok
}

func takesClicks(object fyne.CanvasObject) bool {
	switch object.(type) {
	case fyne.Tappable, fyne.SecondaryTappable, fyne.DoubleTappable, fyne.Focusable, desktop.Mouseable:
		return true
	default:
		return false
	}
}

// under returns no object if no wanted one is at that place.
func (d *desk) under(at fyne.Position, wanted func(fyne.CanvasObject) bool) (fyne.CanvasObject, fyne.PointEvent) {
	for _, s := range slices.Backward(d.sights(wanted)) {
		if s.covers(at) {
			return s.object, fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(s.origin)}
		}
	}
	return nil, fyne.PointEvent{}
}

func (d *desk) hover(at fyne.Position) {
	object, point := d.under(at, is[desktop.Hoverable])
	before := d.hovered
	d.hovered, _ = object.(desktop.Hoverable)
	if before != nil && before != d.hovered {
		before.MouseOut()
	}
	switch event := (&desktop.MouseEvent{PointEvent: point}); d.hovered {
	case nil:
	case before:
		d.hovered.MouseMoved(event)
	default:
		d.hovered.MouseIn(event)
	}
}

// push presses and releases a button, calls held in between, and returns what was under the pointer.
func (d *desk) push(at fyne.Position, button desktop.MouseButton, held func()) (fyne.CanvasObject, *fyne.PointEvent) {
	object, point := d.under(at, takesClicks)
	mouse, listens := object.(desktop.Mouseable)
	if listens {
		mouse.MouseDown(&desktop.MouseEvent{PointEvent: point, Button: button})
	}
	if focused, ok := d.frame.Canvas().Focused().(fyne.CanvasObject); ok {
		if found, _ := d.under(at, func(o fyne.CanvasObject) bool { return o == focused }); found == nil {
			d.frame.Canvas().Unfocus()
		}
	}
	held()
	if listens {
		mouse.MouseUp(&desktop.MouseEvent{PointEvent: point, Button: button})
	}
	return object, &point
}

func (d *desk) click(at fyne.Position) {
	object, point := d.push(at, desktop.MouseButtonPrimary, func() {})
	if target, ok := object.(fyne.Tappable); ok {
		target.Tapped(point)
	}
}

func (d *desk) doubleClick(at fyne.Position) {
	if object, point := d.under(at, takesClicks); is[fyne.DoubleTappable](object) {
		d.push(at, desktop.MouseButtonPrimary, func() {})
		object.(fyne.DoubleTappable).DoubleTapped(&point)
		return
	}
	d.click(at)
	d.click(at)
}

func (d *desk) rightClick(at fyne.Position) {
	object, point := d.push(at, desktop.MouseButtonSecondary, func() {})
	if target, ok := object.(fyne.SecondaryTappable); ok {
		target.TappedSecondary(point)
	}
}

// drag calls midway while the button is down, for the game goes on meanwhile.
func (d *desk) drag(at fyne.Position, by fyne.Delta, midway func()) {
	d.push(at, desktop.MouseButtonPrimary, func() {
		object, point := d.under(at, is[fyne.Draggable])
		target, ok := object.(fyne.Draggable)
		if !ok {
			return
		}
		for range 2 {
			point.Position, point.AbsolutePosition = point.Position.Add(by), point.AbsolutePosition.Add(by)
			target.Dragged(&fyne.DragEvent{PointEvent: point, Dragged: by})
			midway()
		}
		target.DragEnd()
	})
}

func (d *desk) scroll(at fyne.Position, by fyne.Delta) {
	if object, point := d.under(at, is[fyne.Scrollable]); object != nil {
		object.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{PointEvent: point, Scrolled: by})
	}
}

func (d *desk) typeRune(r rune) {
	if canvas := d.frame.Canvas(); canvas.Focused() != nil {
		canvas.Focused().TypedRune(r)
	} else {
		canvas.OnTypedRune()(r)
	}
}

func (d *desk) strike(key fyne.KeyName, held fyne.KeyModifier) {
	canvas, event := d.frame.Canvas(), &fyne.KeyEvent{Name: key}
	focused := canvas.Focused()
	if field, ok := focused.(desktop.Keyable); ok && held == fyne.KeyModifierShift {
		shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
		field.KeyDown(shift)
		defer field.KeyUp(shift)
	}
	tabbable, _ := focused.(fyne.Tabbable)
	switch tabs := key == fyne.KeyTab && (tabbable == nil || !tabbable.AcceptsTab()); {
	case held&^fyne.KeyModifierShift != 0:
		d.fire(d.shortcutOf(key, held))
	case tabs && held == 0:
		canvas.FocusNext()
	case tabs:
		canvas.FocusPrevious()
	case focused != nil:
		focused.TypedKey(event)
	default:
		canvas.OnTypedKey()(event)
	}
	if key == fyne.KeySpace && held == 0 {
		d.typeRune(' ')
	}
}

func (d *desk) shortcutOf(key fyne.KeyName, held fyne.KeyModifier) fyne.Shortcut {
	for _, standard := range []fyne.KeyboardShortcut{
		&fyne.ShortcutUndo{}, &fyne.ShortcutRedo{}, &fyne.ShortcutSelectAll{},
		&fyne.ShortcutCopy{Clipboard: d.clipboard}, &fyne.ShortcutCut{Clipboard: d.clipboard}, &fyne.ShortcutPaste{Clipboard: d.clipboard},
	} {
		if standard.Key() == key && standard.Mod() == held {
			return standard
		}
	}
	return &desktop.CustomShortcut{KeyName: key, Modifier: held}
}

// fire asks the menus first, disabled items included.
func (d *desk) fire(shortcut fyne.Shortcut) {
	for _, item := range itemsOf(d.menus()...) {
		if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
			item.Action()
			return
		}
	}
	field, ok := d.frame.Canvas().Focused().(fyne.Shortcutable)
	if !ok {
		field, ok = d.frame.Canvas().(fyne.Shortcutable)
	}
	if ok {
		field.TypedShortcut(shortcut)
	}
}

// menus are none until there is a game.
func (d *desk) menus() []*fyne.Menu {
	if bar := d.frame.MainMenu(); bar != nil {
		return bar.Items
	}
	return nil
}

// itemsOf lists the items that do something, submenus included.
func itemsOf(menus ...*fyne.Menu) (items []*fyne.MenuItem) {
	for _, m := range menus {
		for _, item := range m.Items {
			if item.ChildMenu != nil {
				items = append(items, itemsOf(item.ChildMenu)...)
			} else if item.Action != nil {
				items = append(items, item)
			}
		}
	}
	return items
}
