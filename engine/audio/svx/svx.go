// Package svx reads and writes the Amiga's IFF 8SVX samples and their 16-bit
// relative, 16SV. It is as forgiving as the files in circulation need it to be.
package svx

// MaxFileSize is the largest file that Decode accepts.
const MaxFileSize = 64 << 20

// DefaultRate stands in for a rate of 0. It is the trackers' middle C.
const DefaultRate = 8363

// Sound is a decoded sample.
type Sound struct {
	Rate     int     // frames a second
	Channels int     // 1 or 2
	PCM      []int16 // frames in order, left before right; 8-bit values are scaled by 256
}

// Format says how a file stores its values.
type Format int

// The first three formats are numbered as the VHDR chunk numbers them.
const (
	Plain       Format = iota // 8SVX, a byte a value
	Fibonacci                 // 8SVX, four bits a value
	Exponential               // 8SVX, four bits a value, in coarser steps
	Wide                      // 16SV, two bytes a value
)

// vhdr is the VHDR chunk, the voice header.
type vhdr struct {
	OneShot, Repeat, PerCycle uint32
	Rate                      uint16
	Octaves, Compression      uint8
	Volume                    uint32 // too often 0 or nonsense to be obeyed
}

// stereo is the CHAN chunk's value for left and right together.
const stereo = 6

// steps holds what each nibble of a compressed BODY adds to the running value.
var steps = [...][16]int8{
	Fibonacci:   {-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21},
	Exponential: {-128, -64, -32, -16, -8, -4, -2, -1, 0, 1, 2, 4, 8, 16, 32, 64},
}

// values returns how many values one channel of size bytes holds.
func (f Format) values(size int) int {
	switch f {
	case Plain:
		return size
	case Wide:
		return size / 2
	}
	return max(size-2, 0) * 2
}
