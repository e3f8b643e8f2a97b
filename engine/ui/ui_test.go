package ui

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
)

type bench struct {
	Env
	update func()
}

func newBench() *bench { return &bench{Env: Env{In: input.New(), Theme: Desk}} }

func (b *bench) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		down := []input.Control{input.Key(key)}
		b.In.Advance(&input.Reading{Down: down, Tapped: down})
		b.update()
	}
}

func (b *bench) click(at image.Point) {
	down := []input.Control{input.MouseLeft}
	b.In.Advance(&input.Reading{Down: down, Tapped: down, X: float64(at.X), Y: float64(at.Y)})
	b.update()
}

const up, down, left, right = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight

func TestTheFocusMovesToWhatLiesThatWay(t *testing.T) {
	// a b
	// wide
	//   c
	for want, keys := range map[string][]ebiten.Key{
		"b": {right}, "wide": {right, down}, "c": {down, down}, "a": {right, right},
	} {
		b, pressed := newBench(), ""
		button := func(name string, x, y, w int) Gadget {
			return &Button{Rect: gfx.Box(x, y, w, 17), Do: func() { pressed = name }}
		}
		b.update = NewPanel(&b.Env, button("a", 0, 0, 40), button("b", 50, 0, 40), button("wide", 0, 20, 90), button("c", 50, 40, 40)).Update
		if b.tap(append(keys, ebiten.KeyEnter)...); pressed != want {
			t.Errorf("%v pressed %q, want %q", keys, pressed, want)
		}
	}
}

func TestAButtonThatIsOffDoesNothing(t *testing.T) {
	b := newBench()
	b.update = NewPanel(&b.Env, &Button{Rect: gfx.Box(0, 0, 40, 17), Off: func() bool { return true }, Do: func() { t.Error("pressed") }}).Update
	b.tap(ebiten.KeyEnter)
	b.click(image.Pt(5, 5))
}

func TestAChoiceGoesRoundBothWays(t *testing.T) {
	b, value := newBench(), 0
	choice := &Choice{Rect: gfx.Box(0, 0, 100, 17), Values: []string{"a", "b", "c"}, Get: func() int { return value }, Set: func(i int) { value = i }}
	b.update = NewPanel(&b.Env, choice).Update
	b.tap(left)
	b.click(image.Pt(3, 5))
	if value != 1 {
		t.Errorf("two steps back from the first of three gave %d", value)
	}
}

func TestAListScrollsToItsSelection(t *testing.T) {
	b, chosen := newBench(), -1
	list := &List{Rect: gfx.Box(0, 0, 100, 34), ItemHeight: 10, Count: 2000, Do: func(i int) { chosen = i }}
	b.update = NewPanel(&b.Env, list).Update
	b.tap(ebiten.KeyPageDown, down, down)
	if b.click(image.Pt(5, 5)); chosen != 3 {
		t.Errorf("with item 5 at the bottom of three, the top one is %d", chosen)
	}
}

func TestTypingReplacesTheSuggestionAndEdits(t *testing.T) {
	b := newBench()
	field := NewField(&b.Env, gfx.Box(0, 0, 100, 20), "Player", 4)
	b.update = field.Update
	b.In.Advance(&input.Reading{Typed: []rune("Zoë\x07 X")})
	field.Update()
	if b.tap(ebiten.KeyBackspace, ebiten.KeyHome, ebiten.KeyDelete); field.Text() != "oë" {
		t.Errorf("got %q", field.Text())
	}
}

func TestAMouseCanClickAHintThatItHasNoButtonFor(t *testing.T) {
	b := newBench()
	b.update = func() { HintBar{Rect: gfx.Box(0, 0, 200, 15)}.Update(&b.Env, Says("Back", input.Back)) }
	if b.click(image.Pt(5, 5)); !b.In.Pressed(input.Back) || b.In.Pressed(input.Click) {
		t.Error("the click did not become Back")
	}
}

func TestNumbersAreGrouped(t *testing.T) {
	for n, want := range map[int64]string{0: "0", 999: "999", -100000: "-100,000", 4294967295: "4,294,967,295"} {
		if got := Number(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
