package mp3

// maxBands is thirteen short bands in each of three windows.
const maxBands = 39

// band is a run of lines that share a scale factor.
type band struct {
	from, to int
	window   int // 0 to 2 in a short block, or else long
}

const long = 3

// blockShape says which lines of a granule are in three short windows.
type blockShape int

const (
	allLong blockShape = iota
	allShort
	mixed // long below mixedLines
)

const mixedLines = 36

// layouts holds the bands of each rate and shape, in the order of the file.
var layouts = func() map[int][3][]band {
	narrowLong := []int{6, 6, 6, 6, 6, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 38, 46, 52, 60, 68, 58, 54}
	lowRates := layout(narrowLong, []int{4, 4, 4, 6, 8, 10, 12, 14, 18, 24, 30, 40, 18})
	return map[int][3][]band{
		48000: layout([]int{4, 4, 4, 4, 4, 4, 6, 6, 6, 8, 10, 12, 16, 18, 22, 28, 34, 40, 46, 54, 54, 192},
			[]int{4, 4, 4, 4, 6, 6, 10, 12, 14, 16, 20, 26, 66}),
		44100: layout([]int{4, 4, 4, 4, 4, 4, 6, 6, 8, 8, 10, 12, 16, 20, 24, 28, 34, 42, 50, 54, 76, 158},
			[]int{4, 4, 4, 4, 6, 8, 10, 12, 14, 18, 22, 30, 56}),
		32000: layout([]int{4, 4, 4, 4, 4, 4, 6, 6, 8, 10, 12, 16, 20, 24, 30, 38, 46, 56, 68, 84, 102, 26},
			[]int{4, 4, 4, 4, 6, 8, 12, 16, 20, 26, 34, 42, 12}),
		// Decoders differ on whether a band ends at line 330 or 332 here. This is ffmpeg's choice.
		24000: layout([]int{6, 6, 6, 6, 6, 6, 8, 10, 12, 14, 16, 18, 22, 26, 32, 38, 46, 52, 64, 70, 76, 36},
			[]int{4, 4, 4, 6, 8, 10, 12, 14, 18, 24, 32, 44, 12}),
		22050: layout(narrowLong, []int{4, 4, 4, 6, 6, 8, 10, 14, 18, 26, 32, 42, 18}),
		16000: lowRates, 12000: lowRates, 11025: lowRates,
		8000: layout([]int{12, 12, 12, 12, 12, 12, 16, 20, 24, 28, 32, 40, 48, 56, 64, 76, 90, 2, 2, 2, 2, 2},
			[]int{8, 8, 8, 12, 16, 20, 24, 28, 36, 2, 2, 2, 26}),
	}
}()

func layout(longWidths, shortWidths []int) (shapes [3][]band) {
	at := 0
	for _, width := range longWidths {
		shapes[allLong] = append(shapes[allLong], band{at, at + width, long})
		at += width
	}
	at = 0
	for _, width := range shortWidths {
		for window := range 3 {
			shapes[allShort] = append(shapes[allShort], band{at, at + width, window})
			at += width
		}
	}
	upper := shapes[allShort][9:]
	for _, b := range shapes[allLong] {
		if b.to <= upper[0].from {
			shapes[mixed] = append(shapes[mixed], b)
		}
	}
	shapes[mixed] = append(shapes[mixed], upper...)
	return shapes
}
