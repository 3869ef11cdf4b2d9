package browser

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// aim is a JavaScript function. It gives the point at which a mouse would hit an element, and throws until the
// element is there, enabled, still and uncovered.
const aim = `(async find => {
	const e = find();
	if (!e) throw new Error("no such element");
	if (e.disabled) throw new Error("it is disabled");
	e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
	const centre = () => {
		const r = e.getClientRects()[0];
		if (!r) throw new Error("it is not shown");
		return [r.x + r.width / 2, r.y + r.height / 2];
	};
	const before = centre();
	await new Promise(requestAnimationFrame);
	const point = centre();
	if (e !== find() || String(point) !== String(before)) throw new Error("it is moving");
	const hit = document.elementFromPoint(...point);
	if (e.contains(hit) || hit?.closest("label")?.control === e) return point;
	e.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
	throw new Error("it is under " + hit?.outerHTML.slice(0, 120));
})`

func (p *Page) pointAt(element string) (x, y float64) {
	p.t.Helper()
	var point []float64
	var err error
	p.until(func() bool {
		point, err = run(p, chromedp.Evaluate[[]float64](aim+"(() => "+element+")", chromedp.EvalAwaitPromise))
		return err == nil
	}, func() string { return fmt.Sprintf("the mouse to reach %s: %v", element, err) })
	return point[0], point[1]
}

// Click clicks the first element that matches a CSS selector, with a real mouse event.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.click(selector, first(selector))
}

// ClickText clicks the first matching element that shows text.
func (p *Page) ClickText(selector, text string) {
	p.t.Helper()
	p.click(text, all(selector)+".find(e => "+textOf+"(e).includes("+Quote(text)+"))")
}

func (p *Page) click(name, element string) {
	p.t.Helper()
	p.do("clicking "+name, chromedp.MouseClickXY(p.pressAt(element)))
	p.pressed.at = time.Now() // a busy browser may have taken the click only now
}

// Hover moves the mouse over the first matching element.
func (p *Page) Hover(selector string) {
	p.t.Helper()
	x, y := p.pointAt(first(selector))
	p.do("hovering over "+selector, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

// Focus gives the first matching element the keyboard.
func (p *Page) Focus(selector string) {
	p.t.Helper()
	p.Wait("(e => (e.focus(), document.activeElement === e))(" + first(selector) + ")")
}

// Type types text into a field key by key, at its caret.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Focus(selector)
	for _, char := range text {
		p.strike(char)
	}
}

// Fill replaces all that a field holds in one step, as pasting does.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Focus(selector)
	p.Run(first(selector) + ".select()")
	switch {
	case text == "":
		p.Press("Backspace")
	case strings.Contains(text, "\n"): // InsertText would make an edit of each line
		p.Run(first(selector) + ".setRangeText(" + Quote(text) + `, 0, 2**31, "end")`)
		p.Run(first(selector) + `.dispatchEvent(new InputEvent("input", {inputType: "insertFromPaste", bubbles: true}))`)
	default:
		Call(p, input.InsertText, input.InsertTextParams{Text: text})
	}
}

// Select chooses the option with the given value in a select element.
func (p *Page) Select(selector, value string) {
	p.t.Helper()
	p.Wait("(e => (e.value = " + Quote(value) + ") === e.value)(" + first(selector) + ")")
	p.Run(`["input", "change"].forEach(type => ` + first(selector) + `?.dispatchEvent(new Event(type, {bubbles: true})))`)
}

// Press presses keys in turn, named as in KeyboardEvent.key with any of Ctrl+, Alt+, Shift+ and Meta+ in front:
// "Enter", "ArrowDown", "?", " ", "Shift+Tab", "Ctrl+z".
func (p *Page) Press(keys ...string) {
	p.t.Helper()
	for _, chord := range keys {
		name, modifiers := splitChord(chord)
		key, ok := keyNamed(name)
		if !ok {
			p.t.Fatalf("no key is named %q", name)
		}
		p.strike(key, modifiers...)
	}
}

// strike sends the character with the key's way down, as a keyboard does. chromedp sends it as an event of its
// own, which a page that handles the key cannot prevent.
func (p *Page) strike(key rune, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	events := kb.Encode(key)
	for _, event := range events {
		chromedp.KeyModifiers(modifiers...)(event)
	}
	down, up := events[0], events[len(events)-1]
	if char := events[1]; char.Type == kb.KeyChar && down.Modifiers&^int64(chromedp.ModifierShift) == 0 {
		down.Text, down.UnmodifiedText = char.Text, char.UnmodifiedText
	}
	Call(p, input.DispatchKeyEvent, *down)
	Call(p, input.DispatchKeyEvent, *up)
}

func splitChord(chord string) (key string, modifiers []chromedp.Modifier) {
	names := map[string]chromedp.Modifier{
		"Ctrl": chromedp.ModifierCtrl, "Alt": chromedp.ModifierAlt, "Shift": chromedp.ModifierShift, "Meta": chromedp.ModifierMeta,
	}
	for {
		name, rest, _ := strings.Cut(chord, "+")
		modifier, ok := names[name]
		if !ok {
			return chord, modifiers
		}
		chord, modifiers = rest, append(modifiers, modifier)
	}
}

// keyNamed returns the character by which chromedp knows a key.
func keyNamed(name string) (rune, bool) {
	if chars := []rune(name); len(chars) == 1 {
		return chars[0], true
	}
	for char, key := range kb.Keys {
		if key.Key == name && key.Code == name {
			return char, true
		}
	}
	return 0, false
}

// Tap touches the first matching element with a finger.
func (p *Page) Tap(selector string) { p.t.Helper(); p.tap(selector, 1) }

// DoubleTap touches the place of the first matching element twice, whatever lies there the second time.
func (p *Page) DoubleTap(selector string) { p.t.Helper(); p.tap(selector, 2) }

func (p *Page) tap(selector string, times int) {
	p.t.Helper()
	x, y := p.pressAt(first(selector))
	// The events carry their own times, so a slow machine does not make two taps of a double one.
	at := time.Now()
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		at = at.Add(60 * time.Millisecond)
		Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...), Timestamp: input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000),
		})
	}
	for range times {
		touch("touchStart", &input.TouchPoint{X: x, Y: y})
		touch("touchEnd")
	}
	time.Sleep(time.Until(at))
	p.Run("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
	p.pressed.at = time.Now()
}

// Swipe draws a finger across the first matching element, so many pixels to the right.
func (p *Page) Swipe(selector string, pixels float64) {
	p.t.Helper()
	x, y := p.pressAt(first(selector))
	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch("touchStart", &input.TouchPoint{X: x, Y: y})
	for _, part := range []float64{0.3, 0.6, 1} {
		touch("touchMove", &input.TouchPoint{X: x + part*pixels, Y: y})
	}
	touch("touchEnd")
}

// pressAt aims at an element. Where the last press was, it waits until the next would be no double tap.
func (p *Page) pressAt(element string) (x, y float64) {
	p.t.Helper()
	const doubleTap, near = 450 * time.Millisecond, 30
	x, y = p.pointAt(element)
	if math.Hypot(x-p.pressed.x, y-p.pressed.y) < near && time.Since(p.pressed.at) < doubleTap {
		time.Sleep(doubleTap - time.Since(p.pressed.at))
		x, y = p.pointAt(element)
	}
	p.pressed = press{x, y, time.Now()}
	return x, y
}

type press struct {
	x, y float64
	at   time.Time
}
