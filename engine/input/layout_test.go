package input

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// keyboard is QWERTY but for some keys.
func keyboard(differences map[ebiten.Key]string) Layout {
	return LayoutOf(func(key ebiten.Key) string {
		if printed, differs := differences[key]; differs {
			return printed
		}
		return strings.ToLower(key.String())
	})
}

var (
	qwertz  = keyboard(map[ebiten.Key]string{ebiten.KeyY: "z", ebiten.KeyZ: "y"})
	azerty  = keyboard(map[ebiten.Key]string{ebiten.KeyQ: "a", ebiten.KeyW: "z", ebiten.KeyA: "q", ebiten.KeyZ: "w", ebiten.KeySemicolon: "m", ebiten.KeyM: ","})
	russian = LayoutOf(func(ebiten.Key) string { return "я" })

	walker = Keymap{Bind(Up, "Up", Key(ebiten.KeyW)), Bind("undo", "Undo", Letter(ebiten.KeyZ)), Bind("redo", "Redo", Letter(ebiten.KeyY))}
)

func TestShortcutsFollowTheLetterAndClustersThePosition(t *testing.T) {
	var stored Control
	if err := stored.UnmarshalText([]byte("key:Z")); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		layout  Layout
		changes Changes
		keys    []ebiten.Key
		want    Action
	}{
		"QWERTY Ctrl+Z":        {Layout{}, nil, []ebiten.Key{ebiten.KeyControl, ebiten.KeyZ}, "undo"},
		"QWERTZ Ctrl+Z":        {qwertz, nil, []ebiten.Key{ebiten.KeyControl, ebiten.KeyY}, "undo"},
		"QWERTZ Y":             {qwertz, nil, []ebiten.Key{ebiten.KeyZ}, "redo"},
		"AZERTY Z walks":       {azerty, nil, []ebiten.Key{ebiten.KeyW}, Up},
		"AZERTY Ctrl+Z":        {azerty, nil, []ebiten.Key{ebiten.KeyControl, ebiten.KeyW}, "undo"},
		"AZERTY Cmd+Z":         {azerty, nil, []ebiten.Key{ebiten.KeyMeta, ebiten.KeyW}, "undo"},
		"AZERTY M":             {azerty, nil, []ebiten.Key{ebiten.KeySemicolon}, Mute},
		"another script":       {russian, nil, []ebiten.Key{ebiten.KeyControl, ebiten.KeyZ}, "undo"},
		"a key stored earlier": {qwertz, Changes{Up: {stored}}, []ebiten.Key{ebiten.KeyZ}, Up},
	} {
		s, reading := New(), Reading{Layout: c.layout}
		for _, key := range c.keys {
			reading.Down = append(reading.Down, Key(key))
		}
		s.Use(walker.With(c.changes).In(c.layout).Over(Common.In(c.layout)))
		s.Advance(&reading)
		for _, row := range s.Keymap() {
			if s.Pressed(row.Action) != (row.Action == c.want) {
				t.Errorf("%s: %s is pressed: %v", name, row.Action, s.Pressed(row.Action))
			}
		}
		s.Spend(c.want)
		if s.Pressed(c.want) {
			t.Errorf("%s: the press was not spent", name)
		}
	}
}

func TestRebindingFindsALetterWhereTheLayoutHasIt(t *testing.T) {
	got, displaced := walker.Rebind(qwertz, nil, Up, Key(ebiten.KeyY))
	if displaced != "Undo" || !slices.Equal(got["undo"], []Control{Key(ebiten.KeyW)}) || got["redo"] != nil {
		t.Errorf("got %v, displacing %q", got, displaced)
	}
}
