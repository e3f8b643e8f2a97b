package input

import (
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

var keyA, keyB, keyM = Key(ebiten.KeyA), Key(ebiten.KeyB), Key(ebiten.KeyM)

func stick(id int, x float64) *Reading {
	return &Reading{Pads: []PadReading{{ID: id, Axes: [padAxes]float64{x}}}}
}

func TestAHeldKeyRepeatsAfterADelay(t *testing.T) {
	s := New()
	var ticks []int
	for tick := range 25 {
		s.Advance(&Reading{Down: []Control{Key(ebiten.KeyArrowUp)}})
		if s.Repeated(Up) {
			ticks = append(ticks, tick)
		}
	}
	if want := []int{0, 16, 20, 24}; !slices.Equal(ticks, want) {
		t.Errorf("repeated at %v, want %v", ticks, want)
	}
	if s.Advance(&Reading{}); !s.Released(Up) {
		t.Error("the release was missed")
	}
}

func TestTapsInSuccessiveTicksBothCount(t *testing.T) {
	s, enter := New(), []Control{Key(ebiten.KeyEnter)}
	for tap := range 2 {
		if s.Advance(&Reading{Down: enter, Tapped: enter}); !s.Pressed(Confirm) {
			t.Errorf("tap %d was missed", tap+1)
		}
	}
}

func TestSticks(t *testing.T) {
	for name, c := range map[string]struct {
		leans []float64
		held  []bool
	}{
		"drift is ignored":             {[]float64{0, 0.3, 0.5}, []bool{false, false, false}},
		"no chatter at the edge":       {[]float64{0, 0.65, 0.45, 0.35, 0.45}, []bool{false, true, true, false, false}},
		"an axis held from the outset": {[]float64{1, 1, 0, 1}, []bool{false, false, false, true}},
	} {
		s := New()
		for i, lean := range c.leans {
			if s.Advance(stick(0, lean)); s.Held(Right) != c.held[i] {
				t.Errorf("%s: step %d held is %v", name, i, !c.held[i])
			}
		}
	}
	s := New()
	for _, c := range [][2]float64{{0.15, 0}, {0.6, 0.5}, {-1, -1}} {
		if s.Advance(stick(0, c[0])); math.Abs(s.Axis(Left, Right)-c[1]) > 1e-9 {
			t.Errorf("a lean of %v reads %v, want %v", c[0], s.Axis(Left, Right), c[1])
		}
	}
}

func TestAPadComesBackToItsOwnSeat(t *testing.T) {
	pressing := [padButtons]bool{true}
	s := New()
	s.Advance(&Reading{Pads: []PadReading{{ID: 0, Model: "a"}, {ID: 1, Model: "b", Buttons: pressing}}})
	s.Advance(&Reading{})
	if got := s.Unplugged(); len(got) != 1 || got[0].Pad() != 2 {
		t.Fatalf("unplugged %v, want only the pad in use", got)
	}
	s.Advance(&Reading{Pads: []PadReading{{ID: 7, Model: "b", Buttons: pressing}}})
	if !s.From(firstPad+1).Pressed(Confirm) || s.From(firstPad).Pressed(Confirm) || s.Connected(firstPad) {
		t.Error("the pad took another's seat")
	}
}

func TestAGamesBindingsComeFirst(t *testing.T) {
	s := New()
	s.Use(Keymap{Bind("map", "Map", keyM)}.Over(Common.In(Layout{})))
	if s.Advance(&Reading{Down: []Control{keyM}}); !s.Pressed("map") || s.Pressed(Mute) {
		t.Error("M did not go to the game alone")
	}
}

func TestRebindingSettlesConflicts(t *testing.T) {
	game := Keymap{Bind("jump", "Jump", keyA, PadBottom), Bind("duck", "Duck", keyB), Bind("map", "Map", keyM, Key(ebiten.KeyTab))}
	for name, c := range map[string]struct {
		to        Control
		displaced string
		want      Changes
	}{
		"a free key":              {Key(ebiten.KeyZ), "", Changes{"jump": {PadBottom, Key(ebiten.KeyZ)}}},
		"its own key":             {keyA, "", Changes{"jump": {PadBottom, keyA}}},
		"another's only key":      {keyB, "Duck", Changes{"jump": {PadBottom, keyB}, "duck": {keyA}}},
		"one of another's keys":   {keyM, "Map", Changes{"jump": {PadBottom, keyM}, "map": {Key(ebiten.KeyTab)}}},
		"a button keeps the keys": {PadTop, "", Changes{"jump": {keyA, PadTop}}},
	} {
		got, displaced := game.Rebind(Layout{}, nil, "jump", c.to)
		for _, row := range game {
			if displaced != c.displaced || !slices.Equal(got[row.Action], c.want[row.Action]) {
				t.Errorf("%s: got %v displacing %q, want %v", name, got, displaced, c.want)
			}
		}
	}
}

func TestEveryControlIsStoredByName(t *testing.T) {
	for _, c := range slices.Concat(allKeys, []Control{Letter(ebiten.KeyZ)}, Mouse.Controls(), Gamepad.Controls()) {
		var back Control
		if err := back.UnmarshalText([]byte(c.String())); err != nil || back != c {
			t.Errorf("%v came back as %v, %v", c, back, err)
		}
	}
	if err := new(Control).UnmarshalText([]byte("pad:trombone")); err == nil {
		t.Error("an unknown control was accepted")
	}
	if PadBottom.code != int(ebiten.StandardGamepadButtonRightBottom) || DpadRight.code != int(ebiten.StandardGamepadButtonLeftRight) || StickLeft.code != padButtons {
		t.Error("the pad's controls are not in the standard order")
	}
}
