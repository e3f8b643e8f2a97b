package score

import (
	"slices"
	"strings"
)

// note is something that a voice plays.
type note struct {
	row, rows  int
	instrument string
	pitch      pitch
	shape      [2]int  // of a chord: its upper notes, in semitones
	force      float64 // as a share of the voice's volume
	slurred    bool    // it is reached by a slide from the note before
}

const softly = 0.55

// notesOf plays a voice's line over a part, as many times as it takes to fill it.
func (s *Score) notesOf(p *part, v voice) ([]note, error) {
	line, written := p.lines[v.name]
	if !written && v.echoes != "" {
		return s.echo(p, v)
	}
	var notes []note
	at := cursor{Score: s, part: p, voice: v, instrument: v.instrument}
	for len(line) > 0 && at.row < len(p.chords) {
		start := at.row
		at.rows = s.beat
		for _, w := range line {
			n, sounds, err := at.read(w)
			if err != nil {
				return nil, err
			}
			if sounds {
				notes = append(notes, n)
			}
		}
		if at.row == start {
			return nil, line[0].fault("begins a line that takes no time")
		}
	}
	return notes, nil
}

func (s *Score) echo(p *part, v voice) ([]note, error) {
	notes, err := s.notesOf(p, s.voices[s.voiceNamed(v.echoes)])
	for i := range notes {
		notes[i].row += v.delay
		notes[i].rows = min(notes[i].rows, len(p.chords)-notes[i].row)
	}
	return slices.DeleteFunc(notes, func(n note) bool { return n.rows <= 0 }), err
}

// cursor is how far a line has come. A length and an instrument hold until others are given.
type cursor struct {
	*Score
	part       *part
	voice      voice
	instrument string
	row, rows  int
}

func (c *cursor) read(w word) (n note, sounds bool, err error) {
	if w.text == "|" {
		if c.row%c.bar != 0 {
			err = w.fault("stands %d rows into bar %d", c.row%c.bar, c.row/c.bar+1)
		}
		return n, false, err
	}
	if name := strings.Trim(w.text, "[]"); name != w.text && instruments[name] != nil {
		c.instrument = name
		return n, false, nil
	}
	text, length, timed := strings.Cut(w.text, ":")
	if timed {
		if c.rows, err = count(length); err != nil {
			return n, false, w.fault("has no length after its colon")
		}
	}
	n = note{row: c.row, rows: c.rows, instrument: c.instrument, force: 1}
	c.row += c.rows
	if c.row > len(c.part.chords) {
		return n, false, w.fault("runs past the end of its part")
	}
	if text == "-" {
		return n, false, nil
	}
	return n, true, c.name(&n, text, w)
}

// name fills in what a note's name and marks say.
func (c *cursor) name(n *note, text string, w word) error {
	text, n.slurred = strings.CutPrefix(text, "~")
	text, soft := strings.CutSuffix(text, "'")
	text, foreign := strings.CutSuffix(text, "?")
	if soft {
		n.force = softly
	}
	harmony := c.part.chords[n.row]
	step, notStep := count(text)
	written, isPitch := parsePitch(text)
	switch drum := instruments[text]; {
	case drum != nil && drum.kind == unpitched:
		n.instrument, n.pitch = text, middleC
	case text == "*":
		n.pitch, n.shape = voicing(harmony, c.voice.from)
	case notStep == nil:
		n.pitch = degree(step, harmony, c.key, c.voice.from)
	case !isPitch:
		return w.fault("is no note, degree, drum, phrase or instrument")
	case foreign:
		n.pitch = written
	case !c.key.has(written) && !harmony.has(written):
		return w.fault("is in neither the key nor the chord of bar %d: mark it with ? if that is meant", n.row/c.bar+1)
	case n.rows > c.beat && clashes(written, harmony):
		return w.fault("is held against the chord of bar %d: mark it with ? if that is meant", n.row/c.bar+1)
	default:
		n.pitch = written
	}
	return nil
}
