package score

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// pitch counts semitones as MIDI does.
type pitch int

const middleC pitch = 60

func (p pitch) hertz() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// above returns how many semitones p lies above the nearest note of that name, from 0 to 11.
func (p pitch) above(name pitch) int { return int((p-name)%12+12) % 12 }

// cutName reads a note's letter, and its # or b.
func cutName(text string) (name pitch, rest string, ok bool) {
	if text == "" || text[0] < 'A' || text[0] > 'G' {
		return 0, text, false
	}
	name, rest = pitch(strings.IndexByte("C D EF G A B", text[0])), text[1:]
	if after, sharp := strings.CutPrefix(rest, "#"); sharp {
		return name + 1, after, true
	}
	if after, flat := strings.CutPrefix(rest, "b"); flat {
		return name - 1, after, true
	}
	return name, rest, true
}

func parsePitch(text string) (pitch, bool) {
	name, rest, ok := cutName(text)
	octave, err := strconv.Atoi(rest)
	return name + pitch(12*(octave+1)), ok && err == nil
}

// notes is a root and the semitones that lie above it.
type notes struct {
	root  pitch
	steps []int
}

func (n notes) has(p pitch) bool { return slices.Contains(n.steps, p.above(n.root)) }

type (
	key   = notes
	chord = notes
)

var scales = map[string][]int{
	"major": {0, 2, 4, 5, 7, 9, 11}, "minor": {0, 2, 3, 5, 7, 8, 10},
	"dorian": {0, 2, 3, 5, 7, 9, 10}, "phrygian": {0, 1, 3, 5, 7, 8, 10},
	"lydian": {0, 2, 4, 6, 7, 9, 11}, "mixolydian": {0, 2, 4, 5, 7, 9, 10},
}

var qualities = map[string][]int{
	"": {0, 4, 7}, "m": {0, 3, 7}, "dim": {0, 3, 6}, "sus4": {0, 5, 7}, "sus2": {0, 2, 7},
	"7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "maj7": {0, 4, 7, 11},
}

func parseKey(tonic, scale string) (key, error) {
	root, rest, ok := cutName(tonic)
	if !ok || rest != "" || scales[scale] == nil {
		return key{}, fmt.Errorf("%s %s is not a key", tonic, scale)
	}
	return key{root, scales[scale]}, nil
}

func parseChord(text string) (chord, bool) {
	root, rest, ok := cutName(text)
	return chord{root, qualities[rest]}, ok && qualities[rest] != nil
}

// degree returns a note counted from the chord's root, which lies in the octave
// from low up: 1, 3, 5 and 7 are the chord's own, and the others the key's.
func degree(n int, c chord, k key, low pitch) pitch {
	step, root := (n-1)%7, low+pitch(c.root.above(low)+(n-1)/7*12)
	if step%2 == 0 && step/2 < len(c.steps) {
		return root + pitch(c.steps[step/2])
	}
	p := root + pitch([7]int{1: 2, 3: 5, 5: 9, 6: 10}[step])
	switch {
	case k.has(p):
		return p
	case step == 3 || step == 6:
		return p + 1
	}
	return p - 1
}

// voicing returns three notes of the chord within the octave from low up, so that
// one chord lies close to the next. A chord of four leaves its root to the bass.
func voicing(c chord, low pitch) (lowest pitch, shape [2]int) {
	var three []pitch
	for _, step := range c.steps[len(c.steps)-3:] {
		three = append(three, low+pitch((c.root+pitch(step)).above(low)))
	}
	slices.Sort(three)
	return three[0], [2]int{int(three[1] - three[0]), int(three[2] - three[0])}
}

// clashes reports whether a note lies a semitone above one of the chord's, which
// grates when it is held.
func clashes(p pitch, c chord) bool { return !c.has(p) && c.has(p-1) }
