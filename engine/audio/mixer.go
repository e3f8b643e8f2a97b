package audio

import (
	"slices"
	"sync"

	"coverdisk/engine/audio/pcm"
)

const (
	maxVoices = 32            // sounding at once; one more fades out the one nearest its end
	maxFading = maxVoices / 2 // room for those that are fading out
)

// Mixer plays cues over one another. It is safe for concurrent use. A nil Mixer
// is valid and silent.
type Mixer struct {
	bank Bank

	mu        sync.Mutex
	voices    []*Voice
	audition  *Voice
	revision  int // the bank's, when the loops last took their samples
	volume    float64
	muted     bool
	loopsHeld bool
	unheard   bool // there is no device, so no voice would ever end
	music     musicBus
	stream    stream
}

// NewMixer returns a mixer of the bank's cues, at full volume.
func NewMixer(bank Bank) *Mixer {
	return &Mixer{
		bank:   bank,
		voices: make([]*Voice, 0, maxVoices+maxFading),
		volume: 1,
		music:  musicBus{volume: 1, resting: map[string]*deck{}},
		stream: stream{limit: 1},
	}
}

// Play plays a cue once, to its end.
func (m *Mixer) Play(cue string) { m.PlayWith(cue, Tone{}) }

// PlayWith plays a cue once, in the given tone.
func (m *Mixer) PlayWith(cue string, tone Tone) {
	if m == nil {
		return
	}
	v := &Voice{cue: cue, sample: m.bank.Sample(cue), now: tone.levels(), goal: tone.levels()}
	m.locked(func() {
		// Two alike that start together would only be one, twice as loud.
		if !slices.ContainsFunc(m.voices, func(other *Voice) bool {
			return other.sample == v.sample && other.position == 0 && other.goal == v.goal && !other.looped && !other.stopping
		}) {
			m.start(v)
		}
	})
}

// Loop fades a cue in and repeats it until it is stopped.
func (m *Mixer) Loop(cue string, tone Tone) *Voice {
	if m == nil {
		return nil
	}
	v := &Voice{cue: cue, sample: m.bank.Sample(cue), goal: tone.levels(), looped: true}
	v.now.speed = v.goal.speed
	m.locked(func() { m.start(v) })
	return v
}

// Audition plays a sample in place of the one auditioned before. A nil sample only stops that.
func (m *Mixer) Audition(sample *pcm.Sample) {
	m.locked(func() {
		if m.audition != nil {
			m.audition.stopping = true
		}
		m.audition = &Voice{sample: sample, now: Tone{}.levels(), goal: Tone{}.levels()}
		m.start(m.audition)
	})
}

// HoldLoops silences the loops while a game is paused, or lets them go on.
func (m *Mixer) HoldLoops(hold bool) { m.locked(func() { m.loopsHeld = hold }) }

// StopLoops fades out every loop.
func (m *Mixer) StopLoops() {
	m.locked(func() {
		for _, v := range m.voices {
			v.stopping = v.stopping || v.looped
		}
	})
}

// FadeOut lets those of the cues that are playing die away.
func (m *Mixer) FadeOut(cues []Cue) {
	m.locked(func() {
		for _, v := range m.voices {
			if !v.stopping && slices.ContainsFunc(cues, func(cue Cue) bool { return cue.Name == v.cue }) {
				v.stopping, v.lingering = true, true
			}
		}
	})
}

// SetVolume sets the volume from 0 to 1, on a scale whose steps sound even.
func (m *Mixer) SetVolume(volume float64) { m.locked(func() { m.volume = clamp(volume, 0, 1) }) }

// SetMuted turns all sound off or on. Cues keep their time while it is off.
func (m *Mixer) SetMuted(muted bool) { m.locked(func() { m.muted = muted }) }

// locked runs change under the lock, unless the mixer is nil.
func (m *Mixer) locked(change func()) {
	if m != nil {
		m.mu.Lock()
		defer m.mu.Unlock()
		change()
	}
}

// start adds a voice, if room can be made for it.
func (m *Mixer) start(v *Voice) {
	v.mixer = m
	if m.unheard && !v.looped || v.sample.Frames() == 0 {
		return
	}
	m.dropSpent()

	var sounding int
	var victim *Voice
	for _, other := range m.voices {
		if other.stopping {
			continue
		}
		sounding++
		if !other.looped && (victim == nil || other.secondsLeft() < victim.secondsLeft()) {
			victim = other
		}
	}
	if len(m.voices) == maxVoices+maxFading || sounding >= maxVoices && victim == nil {
		return
	}
	if sounding >= maxVoices {
		victim.stopping = true
	}
	m.voices = append(m.voices, v)
}

// SetHeard says whether anything reads the stream. While nothing does, only the
// loops are kept, to be heard when a device comes.
func (m *Mixer) SetHeard(heard bool) {
	m.locked(func() {
		m.unheard = !heard
		m.dropSpent()
	})
}

// dropSpent removes the voices that need no fade, because they have made no sound or cannot be heard.
func (m *Mixer) dropSpent() {
	m.voices = slices.DeleteFunc(m.voices, func(v *Voice) bool {
		return v.stopping && v.position == 0 || m.unheard && (v.stopping || !v.looped)
	})
}
