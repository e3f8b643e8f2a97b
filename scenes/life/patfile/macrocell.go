package patfile

import (
	"fmt"
	"strconv"
	"strings"

	"coverdisk/scenes/life/cells"
)

// A square is one line of a macrocell file. Those smaller than a block are kept
// as rows until they are joined into one.
type square struct {
	level int
	node  *cells.Node
	small [cells.BlockSide / 2]uint16
}

const (
	squareBytes = 48
	// textLevel is that of the 8×8 squares that are written as rows.
	textLevel = 3
)

// macrocell reads the tree as a tree, so its population does not matter.
func (r *reader) macrocell() error {
	squares := []square{{}} // number 0 is empty at any level
	treeBytes := int64(0)
	if err := r.skipTo("[M2]"); err != nil {
		return err
	}
	err := r.eachLine(func(line string) (more bool, err error) {
		var s square
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "#G"):
			return true, r.setGeneration(line[2:])
		case strings.HasPrefix(line, "#N"):
			r.Name = strings.TrimSpace(line[2:])
			return true, nil
		case line == "" || line[0] == '#':
			return true, r.oldNote(line)
		case r.builder.Limit > 0 && max(int64(len(squares))*squareBytes, treeBytes) > r.builder.Limit:
			return false, fmt.Errorf("line %d: %w", r.number, cells.ErrMemory)
		case strings.ContainsRune(".*$", rune(line[0])):
			s, err = r.textSquare(line)
		default:
			s, err = r.joinedSquare(line, squares)
		}
		squares = append(squares, s)
		treeBytes += bytesAt(s.level)
		return true, err
	})
	if err != nil {
		return err
	}
	r.Pattern, r.anchored = squares[len(squares)-1].pattern(), true
	if r.Rule.Wraps() {
		r.Pattern = r.Pattern.Moved(0, torusDrop)
	}
	return nil
}

// torusDrop is how far below the origin Golly puts a macrocell's centre, which
// matters only where there is a seam.
const torusDrop = 1

func (r *reader) textSquare(line string) (square, error) {
	s := square{level: textLevel}
	x, y := 0, 0
	for i, symbol := range line {
		switch {
		case symbol == '$':
			x, y = 0, y+1
			continue
		case symbol != '.' && symbol != '*':
			return s, r.fault(i+1, fmt.Sprintf("%q has no meaning in a macrocell square, which uses ., * and $", symbol))
		case max(x, y) >= 1<<textLevel:
			return s, r.fault(i+1, "a macrocell square is at most 8×8")
		case symbol == '*':
			s.small[y] |= 1 << x
		}
		x++
	}
	return s, nil
}

func (r *reader) joinedSquare(line string, earlier []square) (s square, err error) {
	var numbers [5]int
	fields := strings.Fields(line)
	for i := range numbers {
		if len(fields) == len(numbers) {
			numbers[i], err = strconv.Atoi(fields[i])
		}
		if len(fields) != len(numbers) || err != nil || numbers[i] < 0 {
			return s, r.fault(0, "a macrocell node is five numbers: its level and its four quarters")
		}
	}
	if s.level = numbers[0]; s.level < 1 || s.level > cells.MaxLevel {
		return s, r.fault(0, fmt.Sprintf("a node's level is from 1 to %d", cells.MaxLevel))
	}
	var quarters [4]square
	for i, number := range numbers[1:] {
		switch {
		case s.level == 1 && number > 1 && !r.history:
			return s, r.fault(0, fmt.Sprintf("state %d is one that the rule %v does not have", number, r.Rule))
		case s.level == 1:
			quarters[i].small[0] = uint16(number % 2)
		case number >= len(earlier):
			return s, r.fault(0, fmt.Sprintf("node %d has not been given yet", number))
		case number > 0 && earlier[number].level != s.level-1:
			return s, r.fault(0, fmt.Sprintf("node %d has level %d, so it is no quarter of level %d", number, earlier[number].level, s.level))
		default:
			quarters[i] = earlier[number]
		}
	}
	s.join(&quarters)
	return s, nil
}

func (s *square) join(quarters *[4]square) {
	if s.level > cells.BlockLevel {
		s.node = cells.Join(s.level, [4]*cells.Node{quarters[0].node, quarters[1].node, quarters[2].node, quarters[3].node})
		return
	}
	var rows cells.Block
	half := 1 << (s.level - 1)
	for i := range quarters {
		for y, row := range quarters[i].small[:half] {
			rows[i/2*half+y] |= uint32(row) << (i % 2 * half)
		}
	}
	if s.level == cells.BlockLevel {
		s.node = cells.NewLeaf(&rows)
		return
	}
	for y := range s.small {
		s.small[y] = uint16(rows[y])
	}
}

// pattern puts the square around the origin.
func (s square) pattern() cells.Pattern {
	if s.level > cells.BlockLevel {
		return cells.FromRoot(s.node, s.level)
	}
	rows := make([]uint64, cells.BlockSide)
	for y, row := range s.node.Rows() {
		rows[y] = uint64(row)
	}
	for y, row := range s.small {
		rows[y] |= uint64(row)
	}
	var b cells.Builder
	half := int64(1) << s.level / 2
	b.Rows(-half, -half, rows)
	p, _ := b.Pattern()
	return p
}
