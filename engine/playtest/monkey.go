package playtest

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
)

// Monkey gives the program random input from every device. Pure noise would
// never finish a game, so it stays in one mood for a while: playing with the
// game's controls, pointing, walking through menus or hitting anything.
type Monkey struct {
	*Rehearsal

	random  *rand.Rand
	playing []input.Control
	held    []input.Control
	mood    func()
	left    int // gestures in this mood
}

// NewMonkey sits a monkey at the program, with a liking for a keymap. It works
// the file requester and the clipboard too, so the test must be Caged.
func NewMonkey(r *Rehearsal, seed uint64, keymap input.Keymap) *Monkey {
	if !caged {
		r.t.Fatal("a monkey needs a cage")
	}
	m := &Monkey{Rehearsal: r, random: rand.New(rand.NewPCG(seed, 0))}
	for _, row := range keymap {
		m.playing = append(m.playing, row.Controls...)
	}
	m.playing = append(m.playing, controlsFor(input.Up, input.Down, input.Left, input.Right, input.Confirm, input.Confirm)...)
	return m
}

func controlsFor(actions ...input.Action) (controls []input.Control) {
	for _, action := range actions {
		controls = append(controls, input.Common.Controls(action)...)
	}
	return controls
}

var menuControls = controlsFor(input.Up, input.Down, input.Down, input.Left, input.Right, input.Confirm, input.Back,
	input.Next, input.PageUp, input.PageDown, input.Pause)

func pick[T any](m *Monkey, from ...T) T { return from[m.random.IntN(len(from))] }

func (m *Monkey) oneIn(n int) bool { return m.random.IntN(n) == 0 }

// Gesture does one random thing.
func (m *Monkey) Gesture() {
	if m.left--; m.left < 0 {
		m.LetGo()
		m.mood, m.left = pick(m, m.play, m.play, m.play, m.point, m.point, m.browse, m.browse, m.mash, m.mash, m.doze), pick(m, 5, 10, 20, 40, 200)
	}
	// The shared pages lie many deep, and would keep it from the games.
	if scene := m.Place().Scene; (strings.HasPrefix(scene, "*shell.") && scene != "*shell.title" || strings.HasSuffix(scene, "Page")) && m.oneIn(6) {
		m.LetGo()
		m.tap(input.Key(ebiten.KeyEscape))
		return
	}
	m.mood()
}

// LetGo releases every control.
func (m *Monkey) LetGo() {
	for _, control := range m.held {
		m.Hold(control, false)
	}
	m.held = nil
	for axis := range m.pad.StandardAxes {
		m.Lean(axis, 0)
	}
}

// Anywhere is a random point in an area.
func (m *Monkey) Anywhere(area image.Rectangle) image.Point {
	return area.Min.Add(image.Pt(m.random.IntN(area.Dx()), m.random.IntN(area.Dy())))
}

func (m *Monkey) press(control input.Control) {
	m.Hold(control, true)
	m.held = append(m.held, control)
}

// tap presses a control for a time from less than a tick to well into its repeats.
func (m *Monkey) tap(control input.Control) {
	m.press(control)
	m.Wait(pick(m, 0, 1, 1, 1, 2, 6, 30))
	m.Hold(control, false)
	m.held = slices.DeleteFunc(m.held, func(other input.Control) bool { return other == control })
	m.Wait(pick(m, 1, 1, 2, 5, 20))
}

func (m *Monkey) play() { m.tap(pick(m, m.playing...)) }

func (m *Monkey) browse() { m.tap(pick(m, menuControls...)) }

func (m *Monkey) doze() {
	m.left -= 20
	m.Wait(pick(m, 30, 60, 300))
}

func (m *Monkey) point() {
	m.Point(m.Anywhere(gfx.Canvas.Inset(-8)))
	button := pick(m, input.MouseLeft, input.MouseLeft, input.MouseLeft, pick(m, input.Mouse.Controls()...))
	if !m.oneIn(6) {
		m.tap(button)
		return
	}
	m.press(button)
	for range 3 {
		m.Wait(pick(m, 1, 4))
		m.Point(m.Anywhere(gfx.Canvas.Inset(-200)))
	}
	m.LetGo()
	m.Wait(1)
}

var (
	letters   = []rune("aZ09 -./\\%Ñß中😀\u0301\u202e")
	modifiers = []ebiten.Key{ebiten.KeyShiftLeft, ebiten.KeyControlLeft, ebiten.KeyAltLeft}
)

// mash does several things within one tick, and leaves controls held.
func (m *Monkey) mash() {
	for range 1 + m.random.IntN(3) {
		switch roll := m.random.IntN(100); {
		case roll < 45:
			m.press(pick(m, pick(m, input.Keyboard, input.Keyboard, input.Mouse, input.Gamepad).Controls()...))
		case roll < 55:
			m.press(pick(m, m.playing...))
		case roll < 60:
			m.press(input.Key(pick(m, modifiers...)))
		case roll < 70:
			m.guest.TypeRune(pick(m, letters...))
		case roll < 77:
			m.Point(m.Anywhere(gfx.Canvas))
		case roll < 84:
			m.Lean(ebiten.StandardGamepadAxis(m.random.IntN(4)), 2*m.random.Float64()-1)
		case roll < 85:
			m.Unplug()
			m.Wait(1)
			m.Plug(m.random.IntN(3))
		default:
			m.LetGo()
		}
	}
	m.Wait(pick(m, 1, 1, 3, 12))
}
