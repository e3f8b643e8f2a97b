package collection

import (
	"fmt"
	"strings"
)

// Write gives a .sok file of the levels as they are drawn.
func (c *Collection) Write() []byte {
	var file []byte
	field := func(key, value string) {
		if value != "" {
			file = fmt.Appendf(file, "%s: %s\n", key, strings.Join(strings.Fields(value), " "))
		}
	}
	field("Collection", c.Title)
	field("Author", c.Author)
	for _, l := range c.Levels {
		if len(file) > 0 {
			file = append(file, '\n')
		}
		for _, row := range l.Rows {
			if strings.TrimSpace(row) == "" {
				row = "-" // a blank line would end the board
			}
			file = fmt.Appendln(file, row)
		}
		field("Title", l.Title)
		if l.Author != c.Author {
			field("Author", l.Author)
		}
		field("Comment", l.Comment)
		for _, moves := range l.Moves {
			// Other programs know a run of moves by a title that stands after a blank line.
			file = fmt.Appendf(file, "\nSolution\n%s\n", moves)
		}
	}
	return file
}
