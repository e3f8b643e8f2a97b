package patfile

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"coverdisk/scenes/life/cells"
)

var (
	headerSize = regexp.MustCompile(`(?i)^x\s*=\s*\+?(\d{1,18})[\s,]*y\s*=\s*\+?(\d{1,18})`)
	headerRule = regexp.MustCompile(`(?i)rules?\s*=(.*?)[\s,]*$`)
	position   = regexp.MustCompile(`Pos\s*=\s*([^\s,]*)\s*,\s*(\S*)`)
	generation = regexp.MustCompile(`Gen\s*=\s*(\S*)`)
)

// rle reads RLE from its header on. Prose before that is passed over.
func (r *reader) rle() error { return r.runs(rleHeader) }

// bareRLE reads RLE that has no header.
func (r *reader) bareRLE() error { return r.runs(rleBody) }

func (r *reader) runs(start *regexp.Regexp) error {
	body := rleCursor{reader: r}
	started := false
	return r.build(func(line string) (bool, error) {
		trimmed := strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(trimmed, "#"):
			return true, body.note(trimmed, started)
		case started && isProse(trimmed):
			return false, nil
		case started:
		case rleHeader.MatchString(trimmed):
			started = true
			return true, r.header(trimmed)
		case !start.MatchString(trimmed):
			return true, nil
		}
		started = true
		return body.read(line)
	})
}

func (r *reader) header(line string) error {
	if m := headerSize.FindStringSubmatch(line); m != nil {
		r.declared.X1, _ = strconv.ParseInt(m[1], 10, 64)
		r.declared.Y1, _ = strconv.ParseInt(m[2], 10, 64)
	}
	if m := headerRule.FindStringSubmatch(line); m != nil {
		return r.setRule(m[1])
	}
	return nil
}

// rleCursor is the place in the body, which may break anywhere between lines.
type rleCursor struct {
	*reader
	origin cells.Point
	x, y   int64 // from the origin
	count  int64
}

// note takes what a # line says. Within the body, it can only be a comment.
func (c *rleCursor) note(line string, started bool) (err error) {
	kind, rest := line[:min(len(line), 2)], line[min(len(line), 2):]
	switch {
	case started && (c.x != 0 || c.y != 0):
	case strings.HasPrefix(line, "#CXRLE"):
		if m := position.FindStringSubmatch(line); m != nil {
			c.origin, err = c.place(m[1:])
			c.anchored = true
		}
		if m := generation.FindStringSubmatch(line); m != nil && err == nil {
			err = c.setGeneration(m[1])
		}
	case kind == "#N":
		c.Name = strings.TrimSpace(rest)
	case (kind == "#P" || kind == "#R") && cellPair.MatchString(strings.TrimSpace(rest)):
		c.origin, err = c.place(strings.Fields(rest))
		c.anchored = true
	case (kind == "#r" || kind == "#R") && len(strings.Fields(rest)) == 1 && strings.TrimLeft(rest, " \t") != rest:
		err = c.setRule(rest)
	}
	return err
}

// farthest bounds counts and places, so that their sums cannot overflow.
const farthest = 2 * cells.Reach

func (c *rleCursor) read(line string) (more bool, err error) {
	for i := 0; i < len(line); i++ {
		symbol, run := line[i], max(c.count, 1)
		switch {
		case '0' <= symbol && symbol <= '9':
			if c.count > farthest/10 {
				return false, c.fault(i+1, cells.ErrRange.Error())
			}
			c.count = c.count*10 + int64(symbol-'0')
			continue
		case symbol == 'b' || symbol == '.':
			c.x += run
		case symbol == 'o' || symbol == 'A':
			c.plant(run)
		case symbol == '$':
			c.x, c.y = 0, c.y+run
		case symbol == ' ' || symbol == '\t':
			continue
		case symbol == '!':
			return false, nil
		case c.history && 'A' <= symbol && symbol <= 'F':
			if (symbol-'A')%2 == 0 {
				c.plant(run)
			} else {
				c.x += run
			}
		// Old files mark a part of a pattern with other letters, and some shout.
		case symbol == 'x' || symbol == 'y' || symbol == 'z' || symbol == 'O' && !c.history:
			c.plant(run)
		case symbol == 'B' && strings.Contains(line, "O") && !strings.ContainsAny(line, ".A"):
			c.x += run
		case 'B' <= symbol && symbol <= 'X':
			return false, c.fault(i+1, fmt.Sprintf("%q is a cell in a third state, which the rule %v does not have", symbol, c.Rule))
		default:
			whole, _ := utf8.DecodeRuneInString(line[i:])
			return false, c.fault(i+1, fmt.Sprintf("%q has no meaning in RLE, which uses b, o, $ and !", whole))
		}
		if c.count = 0; max(c.x, c.y) >= farthest {
			return false, c.fault(i+1, cells.ErrRange.Error())
		}
	}
	return true, nil
}

func (c *rleCursor) plant(run int64) {
	c.builder.Run(c.origin.X+c.x, c.origin.Y+c.y, run)
	c.x += run
}

// prose is a line of several words, the first of which is no run of cells.
var prose = regexp.MustCompile(`^\pL*[ac-np-w]\pL*[,.:]?\s[^$]*$`)

// isProse reports whether a body that lacks its ! has given way to words.
func isProse(line string) bool { return strings.Contains(line, " ") && prose.MatchString(line) }
