// Package score turns a tune, written as text, into a ProTracker module.
// docs/dev/music.md describes the notation.
package score

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Score is a tune as it is written.
type Score struct {
	Title string

	key       key
	tempo     int // in beats a minute
	bar, beat int // in rows
	level     int // in per cent of the voices' volumes
	voices    []voice
	phrases   map[string][]word
	parts     map[string]*part
	order     []*part
}

// voice is a channel, and who plays it unless a line says otherwise.
type voice struct {
	name, instrument string
	volume           int
	pan              uint8
	from             pitch  // the lowest note of its chords and their roots
	echoes           string // the voice that it repeats where it has no line
	delay            int
}

// part is a section: its chords, and what each voice plays over them.
type part struct {
	chords []chord // one for each row
	lines  map[string][]word
	own    map[string]bool // the lines that it has not merely inherited
}

// word is one item of a line, with its place for messages.
type word struct {
	text string
	line int
}

func (w word) fault(format string, args ...any) error {
	return fmt.Errorf("line %d: %q %s", w.line, w.text, fmt.Sprintf(format, args...))
}

var pans = map[string]uint8{"left": 0x40, "centre": 0x80, "right": 0xC0}

// Parse reads a score. An error gives the line.
func Parse(text string) (*Score, error) {
	r := reader{Score: &Score{bar: 16, beat: 4, level: 100, phrases: map[string][]word{}, parts: map[string]*part{}}}
	for line := range strings.Lines(text) {
		r.line++
		line, _, _ = strings.Cut(line, ";")
		if fields := strings.Fields(line); len(fields) > 0 {
			if err := r.read(fields[0], fields[1:]); err != nil {
				return nil, fmt.Errorf("line %d: %w", r.line, err)
			}
		}
	}
	if r.tempo == 0 || r.key.steps == nil || len(r.voices) < 2 || len(r.order) == 0 {
		return nil, errors.New("a score needs a key, a tempo, two voices and an order")
	}
	return r.Score, nil
}

type reader struct {
	*Score
	line int
	part *part
}

func (r *reader) read(command string, rest []string) (err error) {
	if len(rest) == 0 {
		return fmt.Errorf("nothing follows %q", command)
	}
	switch number := map[string]*int{"tempo": &r.tempo, "bar": &r.bar, "beat": &r.beat, "level": &r.level}[command]; {
	case number != nil:
		*number, err = count(rest[0])
	case command == "title":
		r.Title = strings.Join(rest, " ")
	case command == "key":
		r.key, err = parseKey(rest[0], rest[len(rest)-1])
	case command == "voice":
		err = r.readVoice(rest)
	case command == "phrase":
		r.phrases[rest[0]] = append(r.phrases[rest[0]], r.words(rest[1:])...)
	case command == "part":
		err = r.readPart(rest)
	case command == "order":
		for _, name := range rest {
			if r.parts[name] == nil || r.parts[name].chords == nil {
				return fmt.Errorf("there is no part %q with chords", name)
			}
			r.order = append(r.order, r.parts[name])
		}
	case r.part != nil && command == "chords":
		err = r.readChords(rest)
	case r.part != nil && r.voiceNamed(command) >= 0:
		if !r.part.own[command] {
			r.part.own[command], r.part.lines[command] = true, nil
		}
		r.part.lines[command] = append(r.part.lines[command], r.words(rest)...)
	default:
		err = fmt.Errorf("%q is neither a command nor a voice within a part", command)
	}
	return err
}

func count(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%q is not a number from 1 up", text)
	}
	return n, nil
}

func (s *Score) voiceNamed(name string) int {
	return slices.IndexFunc(s.voices, func(v voice) bool { return v.name == name })
}

// words puts each phrase in the place of its name.
func (r *reader) words(fields []string) (words []word) {
	for _, text := range fields {
		if name, named := strings.CutPrefix(text, "@"); named && r.phrases[name] != nil {
			words = append(words, r.phrases[name]...)
		} else {
			words = append(words, word{text, r.line})
		}
	}
	return words
}

func (r *reader) readVoice(fields []string) (err error) {
	const usage = "a voice is: NAME INSTRUMENT VOLUME left|centre|right [from NOTE | echoes VOICE ROWS]"
	if len(fields) < 4 || instruments[fields[1]] == nil || pans[fields[3]] == 0 {
		return errors.New(usage)
	}
	v := voice{name: fields[0], instrument: fields[1], pan: pans[fields[3]], from: middleC}
	if v.volume, err = count(fields[2]); err != nil {
		return err
	}
	var ok bool
	switch more := fields[4:]; {
	case len(more) == 0:
		ok = true
	case len(more) == 2 && more[0] == "from":
		v.from, ok = parsePitch(more[1])
	case len(more) == 3 && more[0] == "echoes":
		v.delay, err = count(more[2])
		v.echoes, ok = more[1], err == nil && r.voiceNamed(more[1]) >= 0
	}
	if !ok {
		return errors.New(usage)
	}
	r.voices = append(r.voices, v)
	return nil
}

func (r *reader) readPart(fields []string) error {
	r.part = &part{lines: map[string][]word{}, own: map[string]bool{}}
	if len(fields) > 1 {
		model := r.parts[fields[len(fields)-1]]
		if len(fields) != 3 || fields[1] != "like" || model == nil {
			return errors.New("a part is: NAME [like EARLIER-PART]")
		}
		r.part.chords, r.part.lines = model.chords, maps.Clone(model.lines)
	}
	r.parts[fields[0]] = r.part
	return nil
}

// readChords shares each bar evenly among its chords.
func (r *reader) readChords(fields []string) error {
	if !r.part.own["chords"] {
		r.part.own["chords"], r.part.chords = true, nil
	}
	for bar := range strings.SplitSeq(strings.Join(fields, " "), "|") {
		names := strings.Fields(bar)
		for _, name := range names {
			c, ok := parseChord(name)
			if !ok || r.bar%len(names) != 0 {
				return fmt.Errorf("%q is no chord, or does not fit its bar", name)
			}
			r.part.chords = append(r.part.chords, slices.Repeat([]chord{c}, r.bar/len(names))...)
		}
	}
	return nil
}
