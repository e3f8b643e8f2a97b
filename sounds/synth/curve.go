package synth

import "math"

// Curve is a value that changes during a sound, such as a pitch, a level or a
// cutoff. It is given the time and the sound's whole length.
type Curve func(at, length float64) float64

// Flat stays at one value.
func Flat(value float64) Curve { return func(_, _ float64) float64 { return value } }

// Line goes straight through values that are spread evenly over the sound.
func Line(values ...float64) Curve {
	return func(at, length float64) float64 {
		from, to, along := segment(values, at/length)
		return from + (to-from)*along
	}
}

// Glide is a Line for pitches: it eases from one to the next by musical
// intervals. They must be above 0.
func Glide(values ...float64) Curve {
	return func(at, length float64) float64 {
		from, to, along := segment(values, at/length)
		return from * math.Exp(math.Log(to/from)*ease(along))
	}
}

// Drop leaps from one value towards another, and halves what is left every
// halfLife: the pitch of a drum, a drip or a laser.
func Drop(from, to, halfLife float64) Curve {
	return func(at, _ float64) float64 { return to + (from-to)*math.Exp2(-at/halfLife) }
}

// Arpeggio cycles through values, and holds each for step seconds, as a sound chip plays a chord.
func Arpeggio(step float64, values ...float64) Curve {
	return func(at, _ float64) float64 { return values[count(at)/max(count(step), 1)%len(values)] }
}

// Vibrato makes a pitch waver by so many semitones each way.
func (c Curve) Vibrato(hz, semitones float64) Curve {
	return func(at, length float64) float64 {
		return c(at, length) * math.Exp2(semitones/12*math.Sin(2*math.Pi*hz*at))
	}
}

// Times multiplies a curve, as for a pitch's overtone.
func (c Curve) Times(factor float64) Curve {
	return func(at, length float64) float64 { return c(at, length) * factor }
}

// segment finds the two values between which progress, from 0 to 1, lies.
func segment(values []float64, progress float64) (from, to, along float64) {
	last := len(values) - 1
	place := max(0, min(progress, 1)) * float64(last)
	i := int(place)
	return values[i], values[min(i+1, last)], place - float64(i)
}

// ease rounds off both ends of the way from 0 to 1.
func ease(x float64) float64 { return x * x * (3 - 2*x) }
