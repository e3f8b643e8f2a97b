package score

import (
	"fmt"
	"math"
	"slices"

	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/tracker"
	"coverdisk/sounds/synth"
)

const (
	// zoneWidth is how many semitones one sample serves, of which it is made for the one at zoneRoot.
	zoneWidth, zoneRoot = 17, 9
	// A zone starts at one of these places in tracker.Periods. The lower gives half the bytes.
	brightZone, dullZone = 19, 10
	// sharpness is the middle of what ProTracker's whole-numbered periods are out by, in cents.
	sharpness = 1.75
)

// timbre is an instrument, or one shape of chord on it.
type timbre struct {
	instrument string
	shape      [2]int
}

func timbreOf(n note) timbre {
	if instruments[n.instrument].kind == chipped { // its chords are arpeggios
		return timbre{instrument: n.instrument}
	}
	return timbre{n.instrument, n.shape}
}

type zone struct {
	timbre
	low pitch
}

// bank makes the samples that a tune's notes need, and no others.
type bank struct {
	lowest      map[timbre]pitch
	zones       []zone
	instruments []tracker.Instrument
}

func (b *bank) expect(notes []note) {
	for _, n := range notes {
		if low, seen := b.lowest[timbreOf(n)]; !seen || n.pitch < low {
			b.lowest[timbreOf(n)] = n.pitch
		}
	}
}

// cell returns what plays a note, and at which volume. A sample has that of its first note.
func (b *bank) cell(n note, volume int) (c tracker.Cell, usual int) {
	in, t := instruments[n.instrument], timbreOf(n)
	z, start := zone{t, n.pitch - (n.pitch-b.lowest[t])%zoneWidth}, brightZone
	if in.kind == unpitched {
		z.low -= zoneRoot
	}
	if in.dull {
		start = dullZone
	}
	i := slices.Index(b.zones, z)
	if i < 0 {
		rate := tracker.Clock / 856.0 * math.Exp2(float64(start+zoneRoot)/12+sharpness/1200)
		sample := in.sample((z.low + zoneRoot).hertz(), t.shape, int(math.Round(rate)))
		sample.Name, sample.Volume = n.instrument, volume
		if t.shape != [2]int{} {
			sample.Name += fmt.Sprintf(" chord %X%X", t.shape[0], t.shape[1])
		}
		i, b.zones, b.instruments = len(b.zones), append(b.zones, z), append(b.instruments, sample)
	}
	return tracker.Cell{Period: tracker.Periods[start+int(n.pitch-z.low)], Instrument: uint8(i + 1)}, b.instruments[i].Volume
}

// sample plays a note or a chord, and keeps it in eight bits at the given rate.
func (in *instrument) sample(hz float64, shape [2]int, rate int) tracker.Instrument {
	seconds := in.length + 1.6*in.loop + 0.01
	wave := in.play(seconds, hz)
	if shape != [2]int{} {
		upper := func(i int) synth.Wave { return in.play(seconds, hz*math.Exp2(float64(shape[i])/12)) }
		wave = synth.Mix(wave, upper(0).After(0.004), upper(1).After(0.009))
	}
	wide := &pcm.Sample{Rate: synth.Rate, Channels: 1}
	for _, x := range wave.Level(0.8) {
		wide.PCM = append(wide.PCM, pcm.Quantise(float32(x)))
	}
	// The first word is silent, because Paula repeats it after a sample that has no loop.
	values := synth.Wave{0, 0}
	for _, value := range wide.Resampled(rate).PCM {
		values = append(values, float64(value))
	}
	var out tracker.Instrument
	if in.loop > 0 {
		out.LoopStart, out.LoopLength = int(in.length*float64(rate))&^1, wholeCycles(in.loop*float64(rate), float64(rate)/hz)
		values = looped(values, out.LoopStart, out.LoopLength)
	}
	for _, x := range values.Level(127) {
		out.Data = append(out.Data, int8(math.Round(x)))
	}
	for in.loop == 0 && out.Data[len(out.Data)-1] == 0 {
		out.Data = out.Data[:len(out.Data)-1]
	}
	out.Data = append(out.Data, make([]int8, len(out.Data)%2)...)
	return out
}

// wholeCycles returns an even length, from least to half as much again, that a wave's cycle fits best.
func wholeCycles(least, cycle float64) (best int) {
	misfit := func(length int) float64 { return math.Abs(math.Remainder(float64(length), cycle)) }
	best = int(least) &^ 1
	for length := best; float64(length) < 1.5*least; length += 2 {
		if misfit(length) < misfit(best) {
			best = length
		}
		if misfit(best) < float64(best)/8000 { // a fifth of a cent
			break
		}
	}
	return best
}

// looped blends the loop's end into what comes before its start, so that it joins without a step.
func looped(values synth.Wave, start, length int) synth.Wave {
	end, blend := start+length, min(start, length)/2
	for i := range blend {
		share := float64(i+1) / float64(blend)
		values[end-blend+i] += (values[start-blend+i] - values[end-blend+i]) * share
	}
	return values[:end]
}
