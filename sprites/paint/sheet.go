package paint

import (
	"fmt"
	"strconv"
	"strings"
)

// Sheet is the sprites of one atlas: the frames of each, by name.
type Sheet map[string][]*Picture

// Add appends frames to a sprite.
func (s Sheet) Add(name string, frames ...*Picture) { s[name] = append(s[name], frames...) }

// Animate adds a sprite of count frames.
func (s Sheet) Animate(name string, count int, frame func(n int) *Picture) {
	for n := range count {
		s.Add(name, frame(n))
	}
}

// Take removes a sprite and returns it: a drawn part, such as a face, that a
// painter builds into larger sprites.
func (s Sheet) Take(name string) []*Picture {
	frames, ok := s[name]
	if !ok {
		panic("paint: no sprite " + name)
	}
	delete(s, name)
	return frames
}

// Read adds the sprites of a .px file:
//
//	; A comment.
//	colour k 1a1426
//	colour w ffffff80
//	sprite eye
//	.kk. ....
//	kwwk kkkk
//
// A full stop is clear, and frames stand side by side.
func (s Sheet) Read(source string) error {
	colours := map[rune]Colour{'.': {}}
	drawings := map[string][][]string{}
	name := ""
	for n, line := range strings.Split(source, "\n") {
		words := strings.Fields(line)
		switch {
		case len(words) == 0 || words[0] == ";":
		case words[0] == "colour" && len(words) == 3:
			value, err := strconv.ParseUint((words[2] + "ff")[:min(len(words[2])+2, 8)], 16, 32)
			if err != nil {
				return fmt.Errorf("line %d: %q is no colour", n+1, words[2])
			}
			c := RGB(uint32(value >> 8))
			c.A = uint8(value)
			colours[[]rune(words[1])[0]] = c
		case words[0] == "sprite" && len(words) == 2:
			name = words[1]
		default:
			drawings[name] = append(drawings[name], words)
		}
	}
	for name, rows := range drawings {
		for frame := range rows[0] {
			picture, err := drawn(rows, frame, colours)
			if err != nil {
				return fmt.Errorf("sprite %q: %w", name, err)
			}
			s.Add(name, picture)
		}
	}
	return nil
}

func drawn(rows [][]string, frame int, colours map[rune]Colour) (*Picture, error) {
	picture := New(len(rows[0][frame]), len(rows))
	for y, row := range rows {
		if len(row) != len(rows[0]) || len(row[frame]) != picture.W {
			return nil, fmt.Errorf("row %d is not as long as the first", y+1)
		}
		for x, letter := range row[frame] {
			c, ok := colours[letter]
			if !ok {
				return nil, fmt.Errorf("row %d: %q has no colour", y+1, letter)
			}
			picture.Dot(x, y, c)
		}
	}
	return picture, nil
}
