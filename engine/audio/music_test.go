package audio

import (
	"math"
	"testing"
	"testing/synctest"

	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/tracker"
)

// hum is a module of one held note. A pass lasts 7.68 s at a speed of 6, and 1.28 s at 1.
func hum(hz float64, speed uint8) *Tune {
	const period = 428
	wave := make([]int8, 8288) // a second
	for i := range wave {
		wave[i] = int8(127 * math.Sin(2*math.Pi*hz*float64(i)*period/tracker.Clock))
	}
	pattern := make([]tracker.Cell, 4*tracker.Rows)
	pattern[0] = tracker.Cell{Period: period, Instrument: 1, Effect: tracker.SetSpeed, Value: speed}
	return &Tune{Module: &tracker.Module{
		Channels: 4, Orders: []int{0}, Patterns: [][]tracker.Cell{pattern},
		Instruments: []tracker.Instrument{{Data: wave, Volume: 64, LoopLength: len(wave)}},
	}}
}

// humLevel is that of a hum on the left, where three quarters of its channel go.
const humLevel = 0.5 * 0.75 * MusicGain

func newMusicMixer() (*Mixer, *fakeBank) {
	m := newTestMixer()
	bank := m.bank.(*fakeBank)
	bank.tunes = map[string]*Tune{"desk": hum(300, 6), "game": hum(500, 6), "win": hum(700, 1)}
	return m, bank
}

// after listens for a while, and returns the last tenth of a second.
func after(m *Mixer, seconds float64) []float64 {
	wave := hear(m, seconds)
	return wave[len(wave)-MixRate/10:]
}

func TestOneTuneFadesIntoAnotherAndGoesOnWhereItWas(t *testing.T) {
	m, _ := newMusicMixer()
	m.SetMusic(Music{Tune: "desk"}, false)
	all := hear(m, 0.5)
	expectTone(t, all[MixRate/10:], 300, humLevel)
	m.SetMusic(Music{Tune: "game"}, false)
	all = append(all, hear(m, 0.8)...)
	expectTone(t, all[len(all)-MixRate/10:], 300, 0)
	expectTone(t, all[len(all)-MixRate/10:], 500, humLevel)
	if _, jump := extremes(all); jump > 0.03 {
		t.Errorf("the largest jump is %.3f", jump)
	}
	m.SetMusic(Music{Tune: "desk"}, false)
	if played := m.music.background.played; played < MixRate/2 {
		t.Errorf("the desk's tune went back to frame %d", played)
	}
	m.SetMusic(Music{Tune: "silence"}, false)
	hear(m, 0.4)
	expectSilence(t, m)
}

func TestMusicHasItsOwnVolumeAndStandsBack(t *testing.T) {
	m, _ := newMusicMixer()
	m.SetMusic(Music{Tune: "desk"}, true)
	expectTone(t, after(m, 0.8), 300, humLevel*duckedLevel)
	m.SetMusic(Music{Tune: "desk"}, false)
	m.Play("high") // too short to be a fanfare
	expectTone(t, after(m, 1.6), 300, humLevel)
	m.Play("long")
	expectTone(t, after(m, 0.5), 300, humLevel*duckedLevel)
	m.SetMusicVolume(0)
	wave := after(m, 0.5)
	expectTone(t, wave, 300, 0)
	expectTone(t, wave, 100, 0.5)
	m.AuditionTune(hum(500, 6))
	expectTone(t, after(m, 0.2), 500, humLevel/MusicGain)
}

func TestAJingleWaitsForTheFanfareAndPlaysOnce(t *testing.T) {
	m, _ := newMusicMixer()
	m.Play("long")
	for _, step := range []struct{ seconds, jingle, tune float64 }{{4.8, 0, 0}, {0.8, humLevel, 0}, {2, 0, humLevel}} {
		m.SetMusic(Music{Tune: "game", Jingle: "win"}, false)
		wave := after(m, step.seconds)
		expectTone(t, wave, 700, step.jingle)
		expectTone(t, wave, 500, step.tune)
	}
}

func TestUrgencyRaisesTheTempoAndNotThePitch(t *testing.T) {
	m, _ := newMusicMixer()
	m.SetMusic(Music{Tune: "desk", Urgency: 1}, false)
	expectTone(t, after(m, 2.4), 300, humLevel)
	if _, row := m.music.playing.player.Place(); row != 26 && row != 27 { // 20 rows, and 35% more
		t.Errorf("it is at row %d", row)
	}
}

func TestARecordingTakesOverRepeatsAndIsUnpackedAsItGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, bank := newMusicMixer()
		m.SetMusic(Music{Tune: "desk"}, false)
		hear(m, 0.1)
		unpacked := 0
		bank.tunes["desk"] = &Tune{Recording: func() pcm.Stream {
			next := audiotest.Sine(8000, 3*8000, 400).Stream()
			return func() *pcm.Sample {
				piece := next()
				unpacked += piece.Frames()
				return piece
			}
		}}
		m.SetMusic(Music{Tune: "desk"}, false)
		for tenth := 1; tenth < 70; tenth++ {
			synctest.Wait()
			if unpacked > 800*(tenth+13) {
				t.Fatalf("%d frames were unpacked after %d tenths", unpacked, tenth)
			}
			if wave := hear(m, 0.1); tenth > 5 {
				expectTone(t, wave, 400, 0.5*MusicGain)
			}
		}
	})
}

func TestARecordingThatCannotBeOpenedIsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, _ := newMusicMixer()
		m.AuditionTune(&Tune{Recording: func() pcm.Stream { return nil }})
		synctest.Wait()
		expectSilence(t, m)
	})
}

func TestPlayingAModuleDoesNotAllocate(t *testing.T) {
	m, _ := newMusicMixer()
	buffer := make([]byte, 50_000)
	m.SetMusic(Music{Tune: "win"}, false)
	if n := testing.AllocsPerRun(30, func() { m.SetMusic(Music{Tune: "win"}, false); m.Read(buffer) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
