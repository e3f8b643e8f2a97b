// Package audio mixes named cues into one stream. The packages below it read
// sound files, find each cue's sample and feed the stream to the sound device.
package audio

import "coverdisk/engine/audio/pcm"

// Cue is an event that makes a sound.
type Cue struct {
	Name string // the name of a file that replaces it; unique in the whole collection
	When string // when it plays, in words for the player
}

// Bank is where a Mixer finds what to play.
type Bank interface {
	// Sample returns what a cue sounds like now, or nil.
	Sample(cue string) *pcm.Sample
	// Revision changes whenever a sound does.
	Revision() int
}
