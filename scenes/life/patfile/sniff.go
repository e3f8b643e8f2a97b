package patfile

import (
	"regexp"
	"strings"

	"coverdisk/engine/files"
)

// head is how much of a file decides its form, comments aside.
const head = 64 << 10

// Sniff judges content by its beginning.
func Sniff(data []byte) files.Likeness {
	const room = 16 * head // for comments
	// A damaged end does not change what the beginning is.
	_, likeness := formOf(textOf(data, room))
	return likeness
}

var (
	rleHeader = regexp.MustCompile(`(?i)^x\s*=\s*[-+]?\d+\s*(,|y|$)`)
	rleBody   = regexp.MustCompile(`^[\dbo$.A\s]*[\db$][\dbo$.A\s]*(!.*)?$|^[o.A]+!`)
	rleCells  = regexp.MustCompile(`^[^!]*[oA]`)
	cellPair  = regexp.MustCompile(`^[-+]?\d+\s+[-+]?\d+$`)
	comment   = regexp.MustCompile(`^#([CcDNOPRr](\s|$)|CXRLE)`)
)

// formOf picks the reader for a text.
func formOf(text string) (func(*reader) error, files.Likeness) {
	var seen census
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line[:min(len(line), head)])
		lower := strings.ToLower(line[:min(len(line), 12)])
		switch {
		case line == "":
		case strings.HasPrefix(lower, "[m2]"):
			return (*reader).macrocell, files.Certain
		case strings.HasPrefix(lower, "#life 1.05"):
			return (*reader).life105, files.Certain
		case strings.HasPrefix(lower, "#life 1.06"):
			return (*reader).life106, files.Certain
		case rleHeader.MatchString(line):
			return (*reader).rle, files.Certain
		default:
			seen.count(line)
		}
		if seen.bytes > head {
			break
		}
	}
	return seen.form()
}

// A census counts the kinds of line in a text that has no header.
type census struct {
	bytes                    int
	rows, runs, pairs, prose int
	walls                    int  // rows of a maze or a Sokoban level
	notes, blocks            bool // comments that only patterns have; #P lines
	hasX, hasCell, ended     bool
}

func (c *census) count(line string) {
	switch {
	case comment.MatchString(line):
		c.notes, c.blocks = true, c.blocks || line[1] == 'P'
		return
	case line[0] == '!':
		c.notes = c.notes || len(line) > 1
		return
	case c.ended:
	case strings.Trim(line, plainSymbols) == "":
		c.rows++
		c.hasX = c.hasX || strings.ContainsAny(line, "Xx")
		c.hasCell = c.hasCell || strings.ContainsAny(line, plainAlive)
	case cellPair.MatchString(line):
		c.pairs++
	case rleBody.MatchString(line) && (c.runs > 0 || rleCells.MatchString(line)):
		c.runs++
		c.ended = strings.Contains(line, "!")
	case strings.Count(line, "#") > 1:
		c.walls++
	default:
		c.prose++
	}
	c.bytes += len(line)
}

func (c *census) form() (func(*reader) error, files.Likeness) {
	switch {
	case c.walls > 1 || c.walls > 0 && !c.notes:
		return nil, files.Unlike
	case c.runs > 0 && (c.ended || c.runs >= c.prose && c.runs >= c.rows):
		return (*reader).bareRLE, files.Certain
	case c.pairs > 0 && c.rows+c.prose == 0:
		return (*reader).life106, files.Certain
	case c.rows > 0 && c.blocks:
		return (*reader).life105, files.Certain
	case c.notes && c.rows > 0, c.hasCell && !c.hasX && c.prose < c.rows:
		return (*reader).plain, files.Certain
	case c.hasCell:
		return (*reader).plain, files.Possible
	}
	return nil, files.Unlike
}
