package patfile

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"coverdisk/scenes/life/cells"
)

// Nothing is written that could not be read again.
var (
	errTooLargeForRLE       = errors.New("the pattern is too large for RLE: try a macrocell (.mc) file")
	errTooLargeForMacrocell = errors.New("the pattern is too large for a macrocell file: try RLE")
)

// usualRoom is the memory that a pattern may take under the usual budget.
const usualRoom = 256 << 20

// bytesAt is the memory that a square of a pattern takes once it is read.
func bytesAt(level int) int64 {
	switch {
	case level > cells.BlockLevel:
		return cells.NodeBytes
	case level == cells.BlockLevel:
		return cells.LeafBytes
	}
	return 0
}

// laidOut is the memory that a pattern takes when no two squares are shared, as
// after reading RLE.
func laidOut(n *cells.Node, level int, known map[*cells.Node]float64) float64 {
	if n == nil {
		return 0
	}
	size, ok := known[n]
	if !ok {
		size = float64(bytesAt(level))
		for _, quarter := range n.Quarters() {
			size += laidOut(quarter, level-1, known)
		}
		known[n] = size
	}
	return size
}

// limited fails once it has been given more than a reader takes.
type limited struct {
	to      io.Writer
	written int
	err     error
}

func (l *limited) Write(data []byte) (int, error) {
	l.written += len(data)
	if l.written > MaxBytes {
		return 0, l.err
	}
	return l.to.Write(data)
}

// Write writes the form that a file's name asks for: macrocell for .mc and
// otherwise RLE, gzipped if the name goes on with .gz.
func Write(w io.Writer, name string, f File) error {
	name, gzipped := strings.CutSuffix(strings.ToLower(name), ".gz")
	write := WriteRLE
	if strings.HasSuffix(name, ".mc") {
		write = WriteMacrocell
	}
	if !gzipped {
		return write(w, f)
	}
	packed := gzip.NewWriter(w)
	return errors.Join(write(packed, f), packed.Close())
}

func (f File) nameLine() string {
	if f.Name == "" {
		return ""
	}
	return "#N " + strings.Join(strings.Fields(f.Name), " ") + "\n"
}

// WriteRLE writes RLE, with the place and generation as Golly notes them.
func WriteRLE(w io.Writer, f File) error {
	root, level := f.Pattern.Root()
	if size := laidOut(root, level, map[*cells.Node]float64{}); size > usualRoom && size > float64(f.Pattern.BytesBeyond(cells.Pattern{})) {
		return errTooLargeForRLE
	}
	bounds := f.Pattern.Bounds()
	out := runWriter{Writer: bufio.NewWriter(&limited{to: w, err: errTooLargeForRLE}), left: bounds.X0, at: cells.Point{X: bounds.X0, Y: bounds.Y0}}
	fmt.Fprintf(out, "#CXRLE Pos=%d,%d", bounds.X0, bounds.Y0)
	if f.Generation > 0 {
		fmt.Fprintf(out, " Gen=%d", f.Generation)
	}
	fmt.Fprintf(out, "\n%sx = %d, y = %d, rule = %v\n", f.nameLine(), bounds.Width(), bounds.Height(), f.Rule)

	type placed struct {
		cells.Point
		rows *cells.Block
	}
	var blocks []placed
	for at, rows := range f.Pattern.Blocks(cells.Plane) {
		blocks = append(blocks, placed{at, rows})
	}
	slices.SortFunc(blocks, func(a, b placed) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	for len(blocks) > 0 {
		abreast := 1
		for abreast < len(blocks) && blocks[abreast].Y == blocks[0].Y {
			abreast++
		}
		for y := range int64(cells.BlockSide) {
			for _, block := range blocks[:abreast] {
				for row := block.rows[y]; row != 0; row &= row - 1 {
					out.cell(block.X+int64(bits.TrailingZeros32(row)), block.Y+y)
				}
			}
		}
		blocks = blocks[abreast:]
	}
	out.run(out.alive, 'o')
	out.run(1, '!')
	out.WriteByte('\n')
	return out.Flush()
}

// runWriter turns cells, in reading order, into runs on lines of 70 characters.
type runWriter struct {
	*bufio.Writer
	left   int64
	at     cells.Point // just after the last cell
	alive  int64       // cells not yet written
	column int
}

func (w *runWriter) cell(x, y int64) {
	if (cells.Point{X: x, Y: y}) != w.at {
		w.run(w.alive, 'o')
		w.alive = 0
		if y > w.at.Y {
			w.run(y-w.at.Y, '$')
			w.at.X = w.left
		}
		w.run(x-w.at.X, 'b')
	}
	w.at, w.alive = cells.Point{X: x + 1, Y: y}, w.alive+1
}

func (w *runWriter) run(count int64, symbol byte) {
	if count == 0 {
		return
	}
	text := ""
	if count > 1 {
		text = strconv.FormatInt(count, 10)
	}
	w.column += len(text) + 1
	if w.column > 70 {
		w.WriteByte('\n')
		w.column = len(text) + 1
	}
	w.WriteString(text)
	w.WriteByte(symbol)
}
