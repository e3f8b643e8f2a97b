package score

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/tracker"
)

const heading = "key C major\ntempo 60\nvoice lead flute 60 centre from C4\nvoice echo flute 20 left\n"

func TestALinesWordsBecomeNotes(t *testing.T) {
	s := audiotest.Must(Parse(heading + "phrase up 1:2 3\npart a\nchords Am7 G\nlead @up *:4 - 10'\npart b like a\norder b"))
	want := []note{
		{row: 0, rows: 2, instrument: "flute", pitch: 69, force: 1},
		{row: 2, rows: 2, instrument: "flute", pitch: 72, force: 1},
		{row: 4, rows: 4, instrument: "flute", pitch: 60, shape: [2]int{4, 7}, force: 1},
		{row: 12, rows: 4, instrument: "flute", pitch: 83, force: softly},
	}
	if got := audiotest.Must(s.notesOf(s.order[0], s.voices[0])); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAMistakeIsReportedWithItsLine(t *testing.T) {
	for line, cause := range map[string]string{
		"lead C5:4 D5 | E5:8": "8 rows into bar 1",
		"lead C5:12":          "past the end",
		"lead F#5:16":         "neither the key nor the chord",
		"lead F5:16":          "held against the chord",
		"lead @none":          "no note",
		"lead C5:x":           "no length",
		"lead |":              "no time",
		"tuba C5":             "neither a command nor a voice",
		"chords H":            "no chord",
	} {
		_, err := Build(heading + "part a\nchords C\n" + line + "\norder a")
		if err == nil || !strings.Contains(err.Error(), "line 7: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

// Each plays a whole zone of semitones, which meets every period that it can have.
func TestInstrumentsAreInTuneToFiveCents(t *testing.T) {
	names := strings.Fields("C C# D D# E F F# G G# A A# B")
	for name, in := range instruments {
		if in.kind == unpitched {
			continue
		}
		low, line := middleC, "lead ["+name+"]"
		if name == "bass" || name == "slap" || name == "buzz" {
			low -= 12
		}
		for p := low; p < low+zoneWidth; p++ {
			line += fmt.Sprintf(" %s%d?:2", names[p%12], p/12-1)
		}
		module := audiotest.Must(tracker.Read(audiotest.Must(Build(heading + "part a\nchords C|C|C\n" + line + " -:14\norder a"))))
		player := module.Loop()
		for p := low; p < low+zoneWidth; p++ {
			for order, row := player.Place(); order != 1 || row != 2*int(p-low); order, row = player.Place() {
				player.Fill(make([][2]float32, 100))
			}
			frames := make([][2]float32, tracker.Rate*4/10)
			player.Fill(frames)
			if cents := centsOff(frames, p.hertz()); math.Abs(cents) > 5 {
				t.Errorf("%s is %.1f cents off at %.0f Hz", name, cents, p.hertz())
			}
		}
	}
}

// centsOff finds the strongest frequency near hz.
func centsOff(frames [][2]float32, hz float64) float64 {
	const thinning = 12
	wave := make([]float64, len(frames)/thinning)
	for i := range len(wave) * thinning {
		wave[i/thinning] += float64(frames[i][0]) * math.Sin(math.Pi*float64(i)/float64(len(frames)))
	}
	strength := func(cents float64) float64 {
		return audiotest.Strength(wave, tracker.Rate/thinning, hz*math.Exp2(cents/1200))
	}
	low, high := -16.0, 16.0
	for high-low > 0.1 {
		if middle := (low + high) / 2; strength(middle-0.01) < strength(middle+0.01) {
			low = middle
		} else {
			high = middle
		}
	}
	return (low + high) / 2
}
