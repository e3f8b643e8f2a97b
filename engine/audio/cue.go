// Package audio mixes named cues and music into one stream. The packages below it
// read sound files and modules, find each cue's sample and feed the stream to the sound device.
package audio

import "coverdisk/engine/audio/pcm"

// Cue is an event that makes a sound.
type Cue struct {
	Name string // the name of a file that replaces it; unique in the whole collection
	When string // when it plays, in words for the player
	// Music marks a tune, which is streamed, and plays through Mixer.SetMusic.
	Music bool
}

// CueLoudness is the level of a cue's loudest tenth of a second, in decibels below full scale.
const CueLoudness = -14

// Bank is where a Mixer finds what to play.
type Bank interface {
	// Sample returns what a cue sounds like now, or nil.
	Sample(cue string) *pcm.Sample
	// Tune returns what a cue that is music sounds like now, or nil.
	Tune(cue string) *Tune
	// Revision changes whenever a sound does.
	Revision() int
}
