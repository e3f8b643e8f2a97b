package wars

import (
	"errors"
	"strings"

	"coverdisk/engine/store"
	"coverdisk/scenes/life/war"
)

// keptSandbox is the sandbox between visits: rows of dots and cultures' numbers.
type keptSandbox struct {
	Rows       []string `json:"rows"`
	Generation int      `json:"generation"`
}

const marks = ".1234"

var sandboxFile = store.File[keptSandbox]{Name: "sandbox.json", Version: 1, Check: func(k *keptSandbox) error {
	for _, row := range k.Rows {
		if len(k.Rows) > war.Height || len(row) > war.Width || strings.Trim(row, marks) != "" {
			return errors.New("a row is no part of an arena")
		}
	}
	return nil
}}

func (s *sandbox) restore() {
	kept := sandboxFile.Load(s.ctx.Saves())
	for y, row := range kept.Rows {
		for x, mark := range row {
			s.now.arena.Set(war.Cell{X: x, Y: y}, war.Colour(strings.IndexRune(marks, mark)-1))
		}
	}
	s.now.generation = max(kept.Generation, 0)
	s.start = s.now
	s.changed()
}

func (s *sandbox) Leave() {
	kept := keptSandbox{Generation: s.now.generation}
	for y := range war.Height {
		row := make([]byte, war.Width)
		for x := range row {
			row[x] = marks[s.now.arena.At(war.Cell{X: x, Y: y})+1]
		}
		kept.Rows = append(kept.Rows, string(row))
	}
	sandboxFile.Save(s.ctx.Saves(), kept)
}
