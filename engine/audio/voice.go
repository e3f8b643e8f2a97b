package audio

import (
	"math"

	"coverdisk/engine/audio/pcm"
)

// Tone varies how a cue plays. The zero Tone plays it as it is.
type Tone struct {
	Gain  float64 // in decibels: -6 is half as strong, math.Inf(-1) silent; at most +12
	Pan   float64 // from -1 (left) to 1 (right)
	Pitch float64 // in semitones: 12 is an octave up and twice as fast; at most ±48
}

// Decibels returns the Gain that scales a sound by factor, where 0 is silence and 1 is plain.
func Decibels(factor float64) float64 { return 20 * math.Log10(max(factor, 0)) }

// levels is a Tone as the factors that mixing needs.
type levels struct{ left, right, speed float64 }

func (t Tone) levels() levels {
	gain := math.Pow(10, clamp(t.Gain, math.Inf(-1), 12)/20)
	pan := clamp(t.Pan, -1, 1)
	return levels{gain * min(1-pan, 1), gain * min(1+pan, 1), math.Exp2(clamp(t.Pitch, -48, 48) / 12)}
}

// clamp also turns NaN, which would poison the whole mix, into 0.
func clamp(x, low, high float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return max(low, min(x, high))
}

const (
	glide     = 0.06  // the share of the way to a new level that is covered in a block: about 20 ms in all
	linger    = 0.8   // the share of its level that a voice which dies away aims at: about half a second in all
	inaudible = 0.001 // a fade has ended at this level
	edge      = 48    // frames of output over which a sample that ends off zero is faded
)

// Voice is a cue that is playing. A nil Voice is valid and does nothing.
type Voice struct {
	mixer     *Mixer
	cue       string
	sample    *pcm.Sample
	position  float64 // in the sample's frames
	now, goal levels
	looped    bool
	stopping  bool
	lingering bool // it stops slowly
}

// Set glides to another tone.
func (v *Voice) Set(tone Tone) {
	if v == nil {
		return
	}
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	v.goal = tone.levels()
}

// Stop fades the voice out for good.
func (v *Voice) Stop() {
	if v == nil {
		return
	}
	v.mixer.mu.Lock()
	defer v.mixer.mu.Unlock()
	v.stopping = true
}

// secondsLeft returns how much a voice that does not loop has still to play.
func (v *Voice) secondsLeft() float64 {
	return (float64(v.sample.Frames()) - v.position) / float64(v.sample.Rate) / v.now.speed
}

// mixInto adds the voice's next block to out, and reports whether it plays on.
// A held voice fades out and then keeps its place.
func (v *Voice) mixInto(out *block, held bool) bool {
	from, goal := v.now, v.goal
	if v.stopping || held {
		goal.left, goal.right = 0, 0
	}
	if v.lingering {
		goal.left, goal.right = from.left*linger, from.right*linger
	}
	if max(from.left, from.right, goal.left, goal.right) < inaudible {
		return v.looped && !v.stopping
	}
	v.now = levels{approach(from.left, goal.left), approach(from.right, goal.right), approach(from.speed, goal.speed)}

	frames := float64(v.sample.Frames())
	step := v.now.speed * float64(v.sample.Rate) / MixRate
	for i := range out {
		fade := 1.0
		if v.looped {
			if v.position >= frames {
				v.position = math.Mod(v.position, frames)
			}
		} else if fade = min((frames-v.position)/step/edge, 1); fade <= 0 {
			return false
		}
		left, right := v.sample.At(v.position, step, v.looped)
		along := float64(i) / blockFrames
		out[i][0] += left * float32(fade*(from.left+(v.now.left-from.left)*along))
		out[i][1] += right * float32(fade*(from.right+(v.now.right-from.right)*along))
		v.position += step
	}
	return true
}

// approach moves a level one block's worth towards its goal, and arrives in the end.
func approach(level, goal float64) float64 {
	if math.Abs(goal-level) < inaudible/10 {
		return goal
	}
	return level + (goal-level)*glide
}
