// Package recipes says how each built-in cue is made. Every game has one file
// here, whose init function registers its recipes. The files share a package,
// so a game's helpers begin with its name.
package recipes

import (
	"math"
	"path"
	"slices"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/svx"
	"coverdisk/sounds/synth"
)

const (
	// Loudness is the level of every cue, by synth.Wave.Loudness, before Quieter.
	Loudness = audio.CueLoudness
	// MaxQuieter is as far as a cue may stand back and still be clear in 8 bits.
	MaxQuieter = 10
)

// Recipe makes one cue.
type Recipe struct {
	Cue     string
	Quieter float64 // decibels below the rest, for what is heard all the time
	Loop    bool    // it is for Mixer.Loop, and Make ends with Seamless
	Make    func() synth.Wave

	game string
}

var all []Recipe

func register(game string, recipes []Recipe) {
	for _, r := range recipes {
		r.game = game
		all = append(all, r)
	}
}

// All returns every game's recipes.
func All() []Recipe { return slices.Clone(all) }

// Path returns where the cue's file belongs, within the sounds folder.
func (r Recipe) Path() string { return path.Join(r.game, r.Cue+".8svx") }

// Render makes the cue, already rounded to 8 bits.
func (r Recipe) Render() svx.Sound {
	master := synth.Wave.Master
	if r.Loop {
		master = synth.Wave.MasterLoop
	}
	wave := master(r.Make(), Loudness-r.Quieter)
	sound := svx.Sound{Rate: synth.Rate, Channels: 1, PCM: make([]int16, len(wave))}
	for i, x := range wave {
		sound.PCM[i] = int16(math.Round(x*128)) << 8
	}
	return sound
}

// Matches reports whether file holds the sound. A value may be one step off,
// because processors round floating point differently.
func Matches(file []byte, sound svx.Sound) bool {
	stored, err := svx.Decode(file)
	return err == nil && stored.Rate == sound.Rate && stored.Channels == sound.Channels &&
		slices.EqualFunc(stored.PCM, sound.PCM, func(a, b int16) bool { return math.Abs(float64(a>>8-b>>8)) <= 1 })
}
