package playtest

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Place is a game's ID, or "desk", and the type of the scene that is on top.
type Place struct{ Game, Scene string }

// Memory is what the program held, just after collecting its garbage.
type Memory struct{ Heap, Goroutines int }

// trace follows what a caged program says of itself.
type trace struct {
	file   *os.File
	place  Place
	memory []Memory
}

func (p *Player) openTrace() *trace {
	file, err := os.Open(filepath.Join(p.cage, traceFile))
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { file.Close() })
	return &trace{file: file}
}

// catchUp reads what is new. The program must be between ticks.
func (t *trace) catchUp() {
	news, _ := io.ReadAll(t.file) // a trace that stops shows as a monkey that gets nowhere
	for line := range strings.Lines(string(news)) {
		var memory Memory
		if _, err := fmt.Sscanf(line, "memory %d %d", &memory.Heap, &memory.Goroutines); err == nil {
			t.memory = append(t.memory, memory)
		} else {
			fmt.Sscanf(line, "scene %s %s", &t.place.Game, &t.place.Scene)
		}
	}
}
