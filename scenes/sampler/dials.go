package sampler

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/tracker"
	"coverdisk/engine/ui"
)

const mostShift = 24 // semitones

// rawRates are a tracker's semitones around its middle C, and the rates of other samplers.
var rawRates = []int{
	4181, 5513, 6265, 7046, 7893, 8000, codec.AmigaRate, 8860, 9387, 10000, 10537, 11025, 11827, 12530, 13275, 14065,
	14901, 15787, 16000, 16726, 17721, 18774, 19891, 21074, 22050, 23654, 25061, 26551, 28130, 32000, 33452, 44100,
}

func (e *editor) pitchDial(r image.Rectangle) *ui.Choice {
	pitch := &ui.Choice{Rect: r, Label: "Pitch", Tip: "Higher is also shorter, as on any sampler",
		Get: func() int { return e.edit.Semitones + mostShift },
		Set: func(i int) {
			e.edit.Semitones = i - mostShift
			e.changed(1)
		}}
	for shift := -mostShift; shift <= mostShift; shift++ {
		pitch.Values = append(pitch.Values, fmt.Sprintf("%+d semitones", shift))
	}
	pitch.Values[mostShift-1], pitch.Values[mostShift], pitch.Values[mostShift+1] = "-1 semitone", "As recorded", "+1 semitone"
	return pitch
}

func (e *editor) rateDial(r image.Rectangle) *ui.Choice {
	dial := &ui.Choice{Rect: r, Label: "Rate", Tip: "The file does not say: turn this until it sounds right",
		Get: func() int { return slices.Index(rawRates, e.sample.Rate) },
		Set: func(i int) {
			e.sample = &pcm.Sample{Rate: rawRates[i], Channels: 1, PCM: e.sample.PCM}
			e.changed(1)
		}}
	for _, rate := range rawRates {
		dial.Values = append(dial.Values, fmt.Sprint(rate, " Hz"))
	}
	return dial
}

// Sounds reports whether an instrument has a sample. Many hold only a line of text.
func Sounds(in tracker.Instrument) bool { return len(in.Data) > 2 }

// instrumentDial also opens the first one.
func (e *editor) instrumentDial(r image.Rectangle, first int) *ui.Choice {
	var instruments []tracker.Instrument
	var chosen int
	dial := &ui.Choice{Rect: r, Label: "Instrument", Tip: "Any sample of the module can be a cue", Get: func() int { return chosen }}
	for i, in := range e.source.module().Instruments {
		if !Sounds(in) {
			continue
		}
		if i == first {
			chosen = len(instruments)
		}
		instruments, dial.Values = append(instruments, in), append(dial.Values, fmt.Sprintf("%02d %s", i+1, strings.TrimSpace(in.Name)))
	}
	dial.Set = func(i int) {
		chosen, e.reversed = i, false
		e.name = cmp.Or(strings.TrimSpace(instruments[i].Name), dial.Values[i]+"of "+e.source.name)
		e.open(instruments[i].Sample())
	}
	dial.Set(chosen)
	return dial
}
