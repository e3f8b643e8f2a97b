package mp3

import (
	"math"
	"sync"
)

const (
	subbands  = 32
	slotLines = granuleLines / subbands
)

// filterBank turns one channel's lines into sound.
type filterBank struct {
	overlap [subbands][slotLines]float32 // the second half of each subband's last block
	history [16][2 * subbands]float32
	newest  int
}

// waves are the filter bank's constants.
type waves struct {
	blocks     [4][slotLines][2 * slotLines]float32 // what each line adds to a block of each type, under its window
	cosines    [subbands][subbands]float32
	window     [16][subbands]float32
	keep, swap [8]float32 // of the butterflies that undo aliasing
}

var constants = sync.OnceValue(func() *waves {
	w := &waves{}
	for line := range slotLines {
		for i := range 2 * slotLines {
			wave := math.Cos(math.Pi / 72 * float64((2*i+19)*(2*line+1)))
			w.blocks[normalBlock][line][i] = float32(wave * sineWindow(i, 36))
			w.blocks[startBlock][line][i] = float32(wave * startWindow(i))
			w.blocks[stopBlock][line][i] = float32(wave * startWindow(35-i))
		}
		for i := range 12 { // the lines of three short windows alternate
			wave := math.Cos(math.Pi / 24 * float64((2*i+7)*(2*(line/3)+1)))
			w.blocks[shortBlock][line][6+6*(line%3)+i] = float32(wave * sineWindow(i, 12))
		}
	}
	for i := range subbands {
		for k := range subbands {
			w.cosines[i][k] = float32(math.Cos(math.Pi / 64 * float64(i*(2*k+1))))
		}
	}
	for i := range 512 {
		value := synthesisWindow[min(i, 512-i)]
		if i > 256 && i%64 != 0 {
			value = -value
		}
		w.window[i/subbands][i%subbands] = float32(value) / 65536
	}
	for i, c := range [8]float64{-0.6, -0.535, -0.33, -0.185, -0.095, -0.041, -0.0142, -0.0037} {
		w.keep[i], w.swap[i] = float32(1/math.Hypot(1, c)), float32(c/math.Hypot(1, c))
	}
	return w
})

func sineWindow(i, length int) float64 {
	return math.Sin(math.Pi * (float64(i) + 0.5) / float64(length))
}

// startWindow leads from long blocks to short ones.
func startWindow(i int) float64 {
	switch {
	case i < 18:
		return sineWindow(i, 36)
	case i < 24:
		return 1
	case i < 30:
		return sineWindow(i-18, 12)
	}
	return 0
}

// synthesise writes a granule's sound to every stride'th value of out.
func (f *filterBank) synthesise(g *granule, lines *[granuleLines]float32, out []float32, stride int) {
	w := constants()
	longLines := [...]int{allLong: granuleLines, allShort: 0, mixed: mixedLines}[g.shape]
	interleave(g.bands, lines)
	for edge := slotLines; edge < longLines; edge += slotLines {
		for i := range w.keep {
			below, above := lines[edge-1-i], lines[edge+i]
			lines[edge-1-i], lines[edge+i] = below*w.keep[i]-above*w.swap[i], above*w.keep[i]+below*w.swap[i]
		}
	}

	var slots [slotLines][subbands]float32
	for subband := range subbands {
		shapes := &w.blocks[g.blockType]
		if g.shape == mixed && subband*slotLines < longLines {
			shapes = &w.blocks[normalBlock]
		}
		var block [2 * slotLines]float32
		for i, line := range lines[subband*slotLines:][:slotLines] {
			if line != 0 {
				for at, value := range &shapes[i] {
					block[at] += line * value
				}
			}
		}
		for slot := range slotLines {
			slots[slot][subband] = (block[slot] + f.overlap[subband][slot]) * float32(1-2*(slot&subband&1))
		}
		copy(f.overlap[subband][:], block[slotLines:])
	}
	for slot := range slots {
		f.merge(w, &slots[slot], out[slot*subbands*stride:], stride)
	}
}

// interleave sorts the lines of short bands by frequency, where the file has them by window.
func interleave(bands []band, lines *[granuleLines]float32) {
	filed := *lines
	for _, b := range bands {
		if b.window != long {
			first := b.from - b.window*(b.to-b.from)
			for i, line := range filed[b.from:b.to] {
				lines[first+3*i+b.window] = line
			}
		}
	}
}

// merge turns one value of each subband into 32 frames of sound.
func (f *filterBank) merge(w *waves, slot *[subbands]float32, out []float32, stride int) {
	f.newest = (f.newest + 15) % 16
	vector := &f.history[f.newest]
	for i := range subbands {
		var sum float32
		for k, cosine := range &w.cosines[i] {
			sum += cosine * slot[k]
		}
		// The standard's 64 sums are these 32, mirrored.
		vector[48-i] = -sum
		if i < 16 {
			vector[48+i] = -sum
		} else {
			vector[i-16] = sum
		}
	}
	var sums [subbands]float32
	for age := range 16 {
		half := (*[subbands]float32)(f.history[(f.newest+age)%16][age%2*subbands:])
		for i, weight := range &w.window[age] {
			sums[i] += weight * half[i]
		}
	}
	for i, sum := range sums {
		out[i*stride] = sum
	}
}
