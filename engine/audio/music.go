package audio

import (
	"slices"
	"time"
)

// Music is what a scene wants to hear beneath its cues. Tunes go by their names.
type Music struct {
	Tune    string  // repeats; an unknown one is silence
	Jingle  string  // plays once from when it is first asked for, and Tune then goes on
	Urgency float64 // from 0 to 1, hurries a module
}

const (
	// MusicGain is that of the music bus at its full volume.
	MusicGain = 0.9
	// auditionGain leaves a tune that is being listened to at about the level of the cues.
	auditionGain = 1

	fadeStep    = blockFrames / (0.3 * MixRate) // one tune gives way to another in 0.3 s
	duckedLevel = 0.35
	duckStep    = blockFrames / (0.12 * MixRate)
	riseStep    = blockFrames / (1.0 * MixRate)
	mostHurry   = 0.35 // the share by which full urgency raises the tempo

	// The music stands back for a cue that is this long and this loud.
	fanfareLevel  = 0.7
	fanfareLength = 1200 * time.Millisecond
)

// musicBus plays one tune at a time, so that two keys never clash.
type musicBus struct {
	wish                         Music
	background, jingle, audition *deck
	resting                      map[string]*deck // modules go on from where they were left

	playing *deck
	fade    float64
	level   float64 // the volume and the ducking, on their way
	volume  float64
	paused  bool
	amiga   bool
}

// SetMusic says what is to be heard from now on, and whether play is paused, which
// lowers it. It is cheap enough to call on every tick, and so follows a replaced tune.
func (m *Mixer) SetMusic(wish Music, paused bool) {
	if m == nil {
		return
	}
	tune, jingle := m.bank.Tune(wish.Tune), m.bank.Tune(wish.Jingle)
	m.locked(func() {
		b := &m.music
		if b.background.plays() != tune {
			b.background = b.resting[wish.Tune]
		}
		if b.background.plays() != tune {
			b.background = newDeck(tune, true)
			if tune != nil && tune.Module != nil {
				b.resting[wish.Tune] = b.background
			}
		}
		if wish.Jingle != b.wish.Jingle {
			b.jingle = newDeck(jingle, false)
		}
		b.wish, b.paused = wish, paused
	})
}

// SetMusicVolume sets the music's share of the volume, from 0 to 1.
func (m *Mixer) SetMusicVolume(volume float64) {
	m.locked(func() { m.music.volume = clamp(volume, 0, 1) })
}

// SetAmiga gives modules the Amiga's hard panning and filters, or a softer image.
func (m *Mixer) SetAmiga(amiga bool) { m.locked(func() { m.music.amiga = amiga }) }

// AuditionTune repeats a tune in place of the music, whatever the music's volume. Nil stops that.
func (m *Mixer) AuditionTune(tune *Tune) { m.locked(func() { m.music.audition = newDeck(tune, true) }) }

// Auditioned returns how many frames of that tune have been played.
func (m *Mixer) Auditioned() (frames int) {
	m.locked(func() {
		if m.music.audition != nil {
			frames = m.music.audition.played
		}
	})
	return frames
}

func (m *Mixer) fanfareSounds() bool {
	return slices.ContainsFunc(m.voices, func(v *Voice) bool {
		return !v.looped && !v.stopping && v.sample.Duration() >= fanfareLength && max(v.goal.left, v.goal.right) >= fanfareLevel
	})
}

// wanted returns the deck that should be heard, if any.
func (b *musicBus) wanted(fanfare bool) *deck {
	switch {
	case b.audition != nil:
		return b.audition
	case b.volume == 0:
		return nil
	case b.jingle == nil || b.jingle.ended:
		return b.background
	case fanfare && b.jingle.played == 0: // it waits its turn
		return nil
	}
	return b.jingle
}

// mixInto adds the next block of music to out, and reports whether there was any.
func (b *musicBus) mixInto(out *block, fanfare bool) bool {
	wanted, goal := b.wanted(fanfare), MusicGain*b.volume*b.volume
	if b.audition != nil {
		goal = auditionGain
	} else if fanfare || b.paused {
		goal *= duckedLevel
	}
	if b.playing != wanted && (b.playing == nil || b.fade == 0 || b.playing.ended) {
		b.playing, b.level, b.fade = wanted, goal, 0
		if wanted != nil && wanted.played == 0 {
			b.fade = 1 // a beginning keeps its first beat
		}
	}
	if b.playing == nil {
		return false
	}
	before := b.level * b.fade * b.fade
	if b.playing == wanted {
		b.fade = min(b.fade+fadeStep, 1)
		b.level = min(max(goal, b.level*(1-duckStep)-inaudible/10), b.level+riseStep*max(goal, b.level))
	} else {
		b.fade = max(b.fade-fadeStep, 0)
	}
	pace := 1.0
	if b.playing == b.background && !b.paused {
		pace += mostHurry * clamp(b.wish.Urgency, 0, 1)
	}
	after := b.level * b.fade * b.fade
	for i, frame := range b.playing.next(pace, b.amiga) {
		gain := float32(before + (after-before)*float64(i)/blockFrames)
		out[i][0] += frame[0] * gain
		out[i][1] += frame[1] * gain
	}
	return true
}
