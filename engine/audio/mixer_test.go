package audio

import (
	"encoding/binary"
	"io"
	"math"
	"testing"
	"time"

	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/pcm"
)

// fakeBank has three cues of whole cycles: "low" and "high" last 0.5 s, and "long" 5 s.
type fakeBank struct {
	samples  map[string]*pcm.Sample
	tunes    map[string]*Tune
	revision int
}

func (b *fakeBank) Sample(cue string) *pcm.Sample { return b.samples[cue] }
func (b *fakeBank) Tune(cue string) *Tune         { return b.tunes[cue] }
func (b *fakeBank) Revision() int                 { return b.revision }

func newTestMixer() *Mixer {
	return NewMixer(&fakeBank{samples: map[string]*pcm.Sample{
		"low": audiotest.Sine(8000, 4000, 200), "high": audiotest.Sine(8000, 4000, 2000), "long": audiotest.Sine(8000, 40000, 100),
	}})
}

func listen(m *Mixer, seconds float64) (left, right []float64) {
	data := make([]byte, int(seconds*MixRate)*frameBytes)
	audiotest.Must(io.ReadFull(m, data))
	for ; len(data) > 0; data = data[frameBytes:] {
		left = append(left, float64(math.Float32frombits(binary.LittleEndian.Uint32(data))))
		right = append(right, float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4:]))))
	}
	return left, right
}

func hear(m *Mixer, seconds float64) []float64 {
	left, _ := listen(m, seconds)
	return left
}

// extremes returns a wave's peak and its largest jump, which is what a click is.
func extremes(wave []float64) (peak, jump float64) {
	var last float64
	for _, x := range wave {
		peak, jump, last = max(peak, math.Abs(x)), max(jump, math.Abs(x-last)), x
	}
	return peak, jump
}

func expectTone(t *testing.T, wave []float64, hz, want float64) {
	t.Helper()
	if got := audiotest.Strength(wave, MixRate, hz); !(math.Abs(got-want) <= 0.002+want/40) {
		t.Errorf("%v Hz is at %.4f, want %v", hz, got, want)
	}
}

func expectSilence(t *testing.T, m *Mixer) {
	t.Helper()
	if peak, _ := extremes(hear(m, 0.1)); peak != 0 {
		t.Errorf("heard a peak of %v, want silence", peak)
	}
}

func TestCuesOverlapAtTheirOwnPitchAndEnd(t *testing.T) {
	m := newTestMixer()
	m.PlayWith("low", Tone{Gain: Decibels(0.5)})
	m.Play("high")
	m.Play("high") // in the same instant, so it is not doubled
	m.Play("unknown")
	wave := hear(m, 0.5)
	expectTone(t, wave, 200, 0.25)
	expectTone(t, wave, 2000, 0.5)
	expectTone(t, wave, 6000, 0) // where a poor resampler mirrors 2000 Hz
	hear(m, 0.005)
	expectSilence(t, m)
}

func TestToneSetsPanAndPitch(t *testing.T) {
	m := newTestMixer()
	m.PlayWith("low", Tone{Pan: 1, Pitch: 12, Gain: math.NaN()})
	left, right := listen(m, 0.2)
	expectTone(t, left, 400, 0)
	expectTone(t, right, 400, 0.5)
}

func TestVolumeAndMute(t *testing.T) {
	m := newTestMixer()
	m.SetMuted(true)
	m.Play("long")
	expectSilence(t, m)
	m.SetMuted(false)
	m.SetVolume(0.5)
	hear(m, 0.2)
	expectTone(t, hear(m, 0.1), 100, 0.125)
}

func TestALoopGlidesHoldsAndStopsWithoutAClick(t *testing.T) {
	m := newTestMixer()
	v := m.Loop("low", Tone{})
	var all []float64
	then := func(hz, want float64) {
		t.Helper()
		wave := hear(m, 0.7013)
		all = append(all, wave...)
		expectTone(t, wave[len(wave)-MixRate/10:], hz, want)
	}
	then(200, 0.5)
	v.Set(Tone{Gain: Decibels(0.5), Pitch: 12})
	then(400, 0.25)
	m.HoldLoops(true)
	then(400, 0)
	m.HoldLoops(false)
	then(400, 0.25)
	v.Stop()
	then(400, 0)
	// The steepest of these tones moves by 0.013 a frame.
	if _, jump := extremes(all); jump > 0.016 || len(m.voices) != 0 {
		t.Errorf("the largest jump is %.4f, and %d voices are left", jump, len(m.voices))
	}
}

func TestAReplacementTakesOverALoop(t *testing.T) {
	m := newTestMixer()
	m.Loop("low", Tone{})
	hear(m, 0.1)
	bank := m.bank.(*fakeBank)
	bank.samples["low"] = audiotest.Sine(8000, 800, 500)
	bank.revision++
	hear(m, 0.2)
	expectTone(t, hear(m, 0.1), 500, 0.5)
}

func TestStopping(t *testing.T) {
	m := newTestMixer()
	m.Loop("low", Tone{Gain: -6})
	m.Audition(audiotest.Sine(8000, 8000, 300))
	hear(m, 0.1)
	m.Audition(audiotest.Sine(8000, 8000, 700))
	m.StopLoops()
	hear(m, 0.3)
	wave := hear(m, 0.1)
	expectTone(t, wave, 200, 0)
	expectTone(t, wave, 300, 0)
	expectTone(t, wave, 700, 0.5)
	m.Audition(nil)
	hear(m, 0.2)
	expectSilence(t, m)
}

func TestACrowdNeitherClipsNorClicksNorCutsALongCue(t *testing.T) {
	m := newTestMixer()
	m.Play("long")
	var all []float64
	for range 100 {
		m.Play("low")
		all = append(all, hear(m, 0.005)...) // one cycle apart, so they all add up
		if len(m.voices) > maxVoices+maxFading {
			t.Fatalf("%d voices", len(m.voices))
		}
	}
	if peak, jump := extremes(append(all, hear(m, 4.3)...)); peak < 0.9 || peak > 0.971 || jump > 0.04 {
		t.Errorf("the peak is %.3f and the largest jump %.3f", peak, jump)
	}
	expectTone(t, hear(m, 0.2), 100, 0.5)
}

func TestVoicesDoNotPileUpWithoutADevice(t *testing.T) {
	m := newTestMixer()
	m.Play("low")
	m.SetHeard(false)
	m.Play("high")
	m.Loop("low", Tone{}).Stop()
	m.Loop("long", Tone{})
	if len(m.voices) != 1 {
		t.Errorf("%d voices", len(m.voices))
	}
	m.SetHeard(true)
	hear(m, 0.2)
	expectTone(t, hear(m, 0.1), 100, 0.5)
}

func TestANilMixerIsSilent(t *testing.T) {
	var m *Mixer
	m.Play("low")
	m.Audition(audiotest.Sine(8000, 80, 100))
	v := m.Loop("low", Tone{})
	v.Set(Tone{})
	v.Stop()
	m.HoldLoops(true)
	m.StopLoops()
	m.FadeOut(nil)
	m.SetVolume(1)
	m.SetMuted(false)
	expectSilence(t, m)
}

func TestMixingDoesNotAllocate(t *testing.T) {
	m, buffer := newTestMixer(), make([]byte, 1000)
	m.Loop("low", Tone{})
	m.Play("long")
	if n := testing.AllocsPerRun(20, func() { m.Read(buffer) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestALeftGamesCuesDieAwayAndNoOthers(t *testing.T) {
	m := newTestMixer()
	m.Play("long")
	m.Loop("low", Tone{Gain: -20})
	before := hear(m, 0.1)
	m.FadeOut([]Cue{{Name: "long"}})
	if _, jump := extremes(append(before, hear(m, 0.8)...)); jump > 0.01 {
		t.Errorf("the largest jump is %.4f", jump)
	}
	wave := hear(m, 0.1)
	expectTone(t, wave, 100, 0)
	expectTone(t, wave, 200, 0.05)
}

func BenchmarkMixOneSecond(b *testing.B) {
	for name, voices := range map[string]int{"silent": 0, "4_voices": 4, "32_voices": 32} {
		b.Run(name, func(b *testing.B) {
			m, buffer := newTestMixer(), make([]byte, BytesIn(time.Second))
			for range voices {
				m.Loop("low", Tone{})
			}
			for b.Loop() {
				m.Read(buffer)
			}
		})
	}
}

func TestAStereoSampleKeepsItsSides(t *testing.T) {
	stereo := &pcm.Sample{Rate: 8000, Channels: 2}
	for _, value := range audiotest.Sine(8000, 4000, 300).PCM {
		stereo.PCM = append(stereo.PCM, value/2, value)
	}
	m := newTestMixer()
	m.Audition(stereo)
	left, right := listen(m, 0.2)
	expectTone(t, left, 300, 0.25)
	expectTone(t, right, 300, 0.5)
}
