// Package stamp is the library of well-known objects.
package stamp

import (
	"context"
	"io/fs"
	"regexp"
	"slices"
	"sync"

	"coverdisk/levels"
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/patfile"
)

// Stamp is an object, centred on the origin, with a line on what it does.
type Stamp struct {
	Name, Does string
	Pattern    cells.Pattern
}

var firstComment = regexp.MustCompile(`#C (.*\S)`)

// All lists the stamps, the four suggested designs first.
var All = sync.OnceValue(func() []Stamp {
	paths, _ := fs.Glob(levels.Life, "life/*.rle")
	stamps := make([]Stamp, len(paths))
	for i, path := range paths {
		text, _ := levels.Life.ReadFile(path)
		file, err := patfile.Read(context.Background(), text, patfile.Options{})
		if err != nil {
			panic(path + ": " + err.Error())
		}
		stamps[i] = Stamp{file.Name, string(firstComment.FindSubmatch(text)[1]), file.Pattern.CentredOn(cells.Point{})}
	}
	return stamps
})

// Named is the pattern of a stamp, which must exist.
func Named(name string) cells.Pattern {
	return All()[slices.IndexFunc(All(), func(s Stamp) bool { return s.Name == name })].Pattern
}
