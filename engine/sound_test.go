package engine

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"time"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/input"
)

// hearing returns the strength of a tone at the end of so many seconds.
func (r *rig) hearing(seconds, hz float64) float64 {
	r.run(input.Reading{})
	raw := make([]byte, audio.BytesIn(time.Duration(seconds*float64(time.Second))))
	r.mixer.Read(raw)
	var wave []float64
	for frame := range slices.Chunk(raw[len(raw)-audio.BytesIn(time.Second/10):], 8) {
		wave = append(wave, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))))
	}
	return audiotest.Strength(wave, audio.MixRate, hz)
}

func TestAGamesLongCueFadesWhenItIsLeft(t *testing.T) {
	game := &Game{ID: "frog", Cues: []audio.Cue{{Name: "croak"}}}
	r := newRig(t, game)
	audiotest.Must(0, r.library.Replace("croak", "long", audiotest.Must(codec.EncodeWAV(audiotest.Sine(8000, 60*8000, 3000)))))
	r.desk.Host.Launch(game, func(ctx *Context) Scene {
		ctx.Sound.Play("croak")
		return r.scene("play", Manner{})
	})
	playing := r.hearing(1, 3000)
	r.desk.Host.Eject()
	if left := r.hearing(1, 3000); playing < 0.2 || left > 0.002 {
		t.Errorf("the cue is at %.3f in the game, and %.3f on the desk", playing, left)
	}
}

func TestAModeHasItsOwnTuneWhereThereIsOne(t *testing.T) {
	game := &Game{ID: "snake"}
	r := newRig(t, game)
	for mode, want := range map[string]string{"tour": "music-snake-tour", "original": "music-snake"} {
		ctx := r.context(game)
		ctx.Mode = &Mode{ID: mode}
		if got := r.usualTune(ctx); got != want {
			t.Errorf("%s has %s, want %s", mode, got, want)
		}
		ctx.Sound = nil
		if got := r.usualTune(ctx); got != Silence {
			t.Errorf("a screen saver has %s", got)
		}
	}
}
