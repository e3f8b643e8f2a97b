package patfile

import (
	"regexp"
	"strconv"
	"strings"
)

// apgcodeLine is Catagolue's name for a still life, an oscillator or a ship: alone,
// or as in its addresses, with a rule after it.
var apgcodeLine = regexp.MustCompile(`^(?:\S*/)?(x[spq]\d+_([0-9a-z]+))(?:/([^/\s]+))?/?$`)

func (r *reader) apgcode() error {
	return r.build(func(line string) (bool, error) {
		line = strings.TrimSpace(line)
		code := apgcodeLine.FindStringSubmatch(line)
		switch named := ruleLine.FindStringSubmatch(line); {
		case named != nil:
			return true, r.setRule(named[1])
		case code == nil:
			return true, nil
		case r.Name != "":
			r.notice("a second pattern begins here, and is left out")
			return false, nil
		}
		r.Name = code[1][:min(len(code[1]), 80)]
		if err := r.strips(code[2]); err != nil {
			return false, err
		}
		return true, r.setRule(code[3])
	})
}

// strips reads strips five cells high. A digit in base 32 is a column, w, x and y
// are runs of empty ones, and z starts the next strip.
func (r *reader) strips(code string) error {
	const height = 5
	var x, y int64
	digit := func(i int) int64 {
		value, _ := strconv.ParseInt(code[i:i+1], 36, 64) // apgcodeLine lets nothing else by
		return value
	}
	for i := 0; i < len(code); i++ {
		switch code[i] {
		case 'w':
			x += 2
		case 'x':
			x += 3
		case 'y':
			i++
			if i == len(code) {
				return r.fault(0, "the apgcode is cut short after y")
			}
			x += 4 + digit(i)
		case 'z':
			x, y = 0, y+height
		default:
			for row := range int64(height) {
				if digit(i)>>row&1 == 1 {
					r.builder.Run(x, y+row, 1)
				}
			}
			x++
		}
	}
	return nil
}
