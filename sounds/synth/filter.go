package synth

import "math"

// LowPass keeps what is below the cutoff. A resonance of 0.7 is neutral, and one of 10 rings.
func (w Wave) LowPass(cutoff Curve, resonance float64) Wave {
	return w.filter(cutoff, resonance, 1, 0, 0)
}

// HighPass keeps what is above the cutoff.
func (w Wave) HighPass(cutoff Curve, resonance float64) Wave {
	return w.filter(cutoff, resonance, 0, 0, 1)
}

// BandPass keeps what is near the centre, the more narrowly the higher the resonance.
func (w Wave) BandPass(centre Curve, resonance float64) Wave {
	return w.filter(centre, resonance, 0, 1/resonance, 0)
}

// filter mixes the three outputs of a trapezoidal state-variable filter, which
// stays stable however fast its cutoff moves.
func (w Wave) filter(cutoff Curve, resonance, lows, bands, highs float64) Wave {
	const retune = 8 // values between two looks at the curve
	out := make(Wave, len(w))
	var g, s1, s2 float64
	for i, x := range w {
		if i%retune == 0 {
			g = math.Tan(math.Pi * max(1, min(cutoff(float64(i)/Rate, w.Seconds()), 0.48*Rate)) / Rate)
		}
		high := (x - (1/resonance+g)*s1 - s2) / (1 + g/resonance + g*g)
		band := g*high + s1
		low := g*band + s2
		s1, s2 = g*high+band, g*band+low
		out[i] = lows*low + bands*band + highs*high
	}
	return out
}

// Vowel is the three lowest resonances of a mouth.
type Vowel [3]float64

// The vowels of "father", "cat", "bed", "see", "more", "boot" and "but", and a hum.
var (
	Ah = Vowel{750, 1150, 2500}
	Aa = Vowel{800, 1700, 2600}
	Eh = Vowel{560, 1850, 2600}
	Ee = Vowel{300, 2250, 3000}
	Oh = Vowel{500, 850, 2450}
	Oo = Vowel{330, 750, 2300}
	Uh = Vowel{620, 1200, 2400}
	Mm = Vowel{240, 1000, 2200}
)

// Vowels makes a Saw or a Noise speak, with the mouth gliding through the vowels given.
func (w Wave) Vowels(vowels ...Vowel) Wave {
	var formants []Wave
	for i, gain := range [...]float64{1, 1.1, 0.7} {
		path := make([]float64, len(vowels))
		for j, vowel := range vowels {
			path[j] = vowel[i]
		}
		formants = append(formants, w.BandPass(Glide(path...), 5+2*float64(i)).Gain(gain))
	}
	return Mix(formants...)
}

// Drive roughens the wave: slightly at 1, and to a snarl at 10.
func (w Wave) Drive(amount float64) Wave {
	return w.Level(amount).Map(func(x, _ float64) float64 { return math.Tanh(x) })
}

// Echo repeats the wave after each delay, weaker by a feedback below 1, until it dies away.
func (w Wave) Echo(delay, feedback float64) Wave {
	const gone = 0.01
	gap := max(count(delay), 1)
	repeats := int(math.Ceil(math.Log(gone) / math.Log(min(feedback, 0.95))))
	out := Join(w, make(Wave, gap*repeats))
	for i := gap; i < len(out); i++ {
		out[i] += feedback * out[i-gap]
	}
	return out
}

// Reverb puts the wave in a space that rings for so long, and adds a share of it, from 0 to 1.
func (w Wave) Reverb(seconds, share float64) Wave {
	var walls []Wave
	for _, delay := range [...]float64{0.0233, 0.0293, 0.0367, 0.0419, 0.0479, 0.0557} {
		walls = append(walls, w.Echo(delay, math.Pow(0.01, delay/seconds)).After(delay))
	}
	return Mix(w, Mix(walls...).LowPass(Flat(3000), 0.7).Gain(share/3))
}

// Seamless makes a loop, by fading the wave's last overlap seconds into its start.
// A tone loops best if the length that remains holds a whole number of its cycles.
func (w Wave) Seamless(overlap float64) Wave {
	n := min(count(overlap), len(w)/2)
	loop, tail := Join(w[:len(w)-n]), w[len(w)-n:]

	// Ends that are alike add up more strongly than noise does, so measure how alike.
	var product, energy float64
	for i, x := range tail {
		product += 2 * x * loop[i]
		energy += x*x + loop[i]*loop[i]
	}
	alike := max(product/(energy+1e-12), 0)
	for i, x := range tail {
		in := ease(float64(i) / float64(n))
		out := 1 - in
		loop[i] = (in*loop[i] + out*x) / math.Sqrt(in*in+out*out+2*alike*in*out)
	}
	return loop
}
