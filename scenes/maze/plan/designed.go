package plan

import (
	"fmt"
	"io/fs"
	"sync"

	"coverdisk/levels"
)

// Designed is the built-in mazes, smallest first.
var Designed = sync.OnceValue(func() (plans []*Plan) {
	names, _ := fs.Glob(levels.Maze, "maze/*.txt") // the pattern is well formed
	for _, name := range names {
		data, _ := levels.Maze.ReadFile(name) // it was just listed
		p, _, err := Read(data)
		if err != nil {
			panic(fmt.Errorf("%s: %w", name, err))
		}
		plans = append(plans, p)
	}
	return plans
})
