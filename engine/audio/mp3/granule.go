package mp3

import "math"

// granule is the side information for 576 lines of one channel.
type granule struct {
	length     int // of its scale factors and lines, in bits
	pairs      int // lines that come in pairs; the rest come in fours
	gain       int
	packing    int // says how many bits each scale factor has
	blockType  int
	shape      blockShape
	bands      []band
	tables     [3]int
	regions    [2]int // the lines at which the second and third table take over
	windowGain [4]int
	emphasis   bool
	coarse     int // 1 if a scale factor's step is twice as large
	plainFours bool
	reused     int           // a bit for each group of scale factors that the first granule lends
	noPosition [maxBands]int // the scale factor that turns intensity stereo off
}

const (
	normalBlock = iota
	startBlock
	shortBlock
	stopBlock
)

// readSide also returns how many bytes before this frame's own its data begins.
func readSide(h header, r *bitReader) (back int, granules [2][2]granule) {
	if h.narrow() {
		back = r.read(8)
		r.read(h.channels())
	} else {
		back = r.read(9)
		r.read(7 - 2*h.channels())
		for side := range h.channels() {
			granules[1][side].reused = r.read(4)
		}
	}
	for n := range h.granules() {
		for side := range h.channels() {
			granules[n][side].read(h, r)
		}
	}
	return back, granules
}

func (g *granule) read(h header, r *bitReader) {
	g.length, g.pairs, g.gain = r.read(12), min(2*r.read(9), granuleLines), r.read(8)
	if h.narrow() {
		g.packing = r.read(9)
	} else {
		g.packing = r.read(4)
	}
	shapes := layouts[h.rate()]
	if switched := r.bit() == 1; switched {
		g.blockType = r.read(2)
		isMixed := r.bit() == 1
		g.tables = [3]int{r.read(5), r.read(5)}
		g.windowGain = [4]int{r.read(3), r.read(3), r.read(3)}
		g.regions = [2]int{shapes[allLong][8].from, granuleLines}
		if g.blockType == shortBlock {
			g.shape, g.reused, g.regions[0] = allShort, 0, shapes[allShort][9].from
			if isMixed {
				g.shape = mixed
			}
		}
	} else {
		g.tables = [3]int{r.read(5), r.read(5), r.read(5)}
		first, second := r.read(4), r.read(3)
		g.regions = [2]int{shapes[allLong][first].to, shapes[allLong][min(first+second+1, 21)].to}
	}
	g.bands = shapes[g.shape]
	g.emphasis = !h.narrow() && r.bit() == 1
	g.coarse, g.plainFours = r.bit(), r.bit() == 1
}

// narrowPackings are the ways in which MPEG-2 packs scale factors. From its
// first value on, packing is a number whose digits are each group's bits. The
// last three serve the right channel of intensity stereo.
var narrowPackings = [6]struct {
	first  int
	radix  [4]int
	counts [3][4]int // by shape
}{
	{0, [4]int{5, 5, 4, 4}, [3][4]int{{6, 5, 5, 5}, {9, 9, 9, 9}, {6, 9, 9, 9}}},
	{400, [4]int{5, 5, 4, 1}, [3][4]int{{6, 5, 7, 3}, {9, 9, 12, 6}, {6, 9, 12, 6}}},
	{500, [4]int{4, 3, 1, 1}, [3][4]int{{11, 10}, {18, 18}, {15, 18}}},
	{0, [4]int{5, 6, 6, 1}, [3][4]int{{7, 7, 7}, {12, 12, 12}, {6, 15, 12}}},
	{180, [4]int{4, 4, 4, 1}, [3][4]int{{6, 6, 6, 3}, {12, 9, 9, 6}, {6, 12, 9, 6}}},
	{244, [4]int{4, 3, 1, 1}, [3][4]int{{8, 8, 5}, {15, 12, 9}, {6, 18, 9}}},
}

// groups returns how many scale factors each of four groups has, and of how many bits.
func (g *granule) groups(h header, side int) (counts, bits [4]int) {
	if !h.narrow() {
		low := [16]int{0, 0, 0, 0, 3, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4}[g.packing]
		high := [16]int{0, 1, 2, 3, 0, 1, 2, 3, 1, 2, 3, 1, 2, 3, 2, 3}[g.packing]
		return [3][4]int{{6, 5, 5, 5}, {9, 9, 9, 9}, {8, 9, 9, 9}}[g.shape], [4]int{low, low, high, high}
	}
	way, digits := 2, g.packing
	if side == 1 && h.intensity() {
		way, digits = 5, digits>>1
	}
	for digits < narrowPackings[way].first {
		way--
	}
	packing := &narrowPackings[way]
	digits -= packing.first
	for i := 3; i >= 0; i-- {
		bits[i], digits = digits%packing.radix[i], digits/packing.radix[i]
	}
	g.emphasis = way == 2
	return packing.counts[g.shape], bits
}

func (g *granule) readScales(h header, side int, r *bitReader, scales *[maxBands]int) {
	counts, bits := g.groups(h, side)
	at := 0
	for group, count := range counts {
		for range count {
			if g.reused&(8>>group) == 0 {
				scales[at] = r.read(bits[group])
			}
			g.noPosition[at] = 7
			if h.narrow() {
				g.noPosition[at] = max(1<<bits[group]-1, 1)
			}
			at++
		}
	}
	clear(scales[at:])
}

// emphasis is what a granule may add to the scale factors of its long bands.
var emphasis = [maxBands]int{11: 1, 1, 1, 1, 2, 2, 3, 3, 3, 2}

// scale brings each band's lines to their true size.
func (g *granule) scale(scales *[maxBands]int, lines *[granuleLines]float32) {
	for i, b := range g.bands {
		factor := scales[i]
		if g.emphasis && b.window == long {
			factor += emphasis[i]
		}
		quarters := g.gain - 210 - 8*g.windowGain[b.window] - factor<<(1+g.coarse)
		gain := float32(math.Exp2(float64(quarters) / 4))
		for line := b.from; line < b.to; line++ {
			lines[line] *= gain
		}
	}
}
