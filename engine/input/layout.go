package input

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Layout says where the player's keyboard has each letter. The zero value is QWERTY.
type Layout struct {
	moved [ebiten.KeyZ - ebiten.KeyA + 1]int // from the letter's place on QWERTY
}

// otherLetterKeys are where AZERTY, Dvorak, BÉPO and the like keep more letters.
var otherLetterKeys = []ebiten.Key{
	ebiten.KeySemicolon, ebiten.KeyQuote, ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeySlash,
	ebiten.KeyBracketLeft, ebiten.KeyBracketRight, ebiten.KeyBackslash,
}

// LayoutOf finds the letters, given what each key prints. One that no key
// prints, as in another script, stays where QWERTY has it.
func LayoutOf(printed func(ebiten.Key) string) Layout {
	var l Layout
	keys := slices.Clone(otherLetterKeys)
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		keys = append(keys, key)
	}
	for _, key := range keys {
		if name := strings.ToLower(printed(key)); len(name) == 1 && 'a' <= name[0] && name[0] <= 'z' {
			letter := ebiten.Key(name[0] - 'a')
			l.moved[letter] = int(key - ebiten.KeyA - letter)
		}
	}
	return l
}

// place gives the position of a letter, and any other control as it is.
func (l Layout) place(c Control) Control {
	if c.form != lettered {
		return c
	}
	return Control{Device: Keyboard, code: c.code + l.moved[c.code-int(ebiten.KeyA)]}
}

// In is the keymap on one keyboard. Where a letter falls on a key that another
// action has by position, as AZERTY's Z does on the W of WASD, it needs Ctrl.
func (k Keymap) In(layout Layout) Keymap {
	here := slices.Clone(k)
	for i, row := range k {
		here[i].Controls = slices.Clone(row.Controls)
		for j, c := range row.Controls {
			at := layout.place(c)
			if owner, taken := k.owner(at); c.form == lettered && taken && owner.Action != row.Action {
				at.form = chorded
			}
			here[i].Controls[j] = at
		}
	}
	return here
}

// Layout is the keyboard's, as last read.
func (s *State) Layout() Layout { return s.layout }

// is reports whether a held control is the one that a keymap names. A key that
// goes down with Ctrl is a chord if the keymap has one for it, and else itself.
func (s *State) is(h hold, c Control) bool {
	c = s.layout.place(c)
	if c.Device != h.Control.Device || c.code != h.Control.code {
		return false
	}
	if !h.commanded {
		return c.form != chorded
	}
	_, hasChord := s.keymap.owner(Control{c.Device, c.code, chorded})
	return hasChord == (c.form == chorded)
}

func (s *State) isAny(h hold, controls []Control) bool {
	return slices.ContainsFunc(controls, func(c Control) bool { return s.is(h, c) })
}
