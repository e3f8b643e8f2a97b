package wars

import (
	"errors"
	"slices"
	"strings"

	"coverdisk/engine/store"
	"coverdisk/scenes/life/war"
)

// keptSandbox is the sandbox between visits: rows of dots and cultures' numbers.
type keptSandbox struct {
	Rows       []string `json:"rows"`
	Start      []string `json:"start,omitempty"` // of one that has been run
	Generation int      `json:"generation"`
}

const marks = ".1234"

var sandboxFile = store.File[keptSandbox]{Name: "sandbox.json", Version: 1, Check: func(k *keptSandbox) error {
	for _, row := range slices.Concat(k.Rows, k.Start) {
		if max(len(k.Rows), len(k.Start)) > war.Height || len(row) > war.Width || strings.Trim(row, marks) != "" {
			return errors.New("a row is no part of an arena")
		}
	}
	return nil
}}

func arenaOf(rows []string) (arena war.Arena) {
	for y, row := range rows {
		for x, mark := range row {
			arena.Set(war.Cell{X: x, Y: y}, war.Colour(strings.IndexRune(marks, mark)-1))
		}
	}
	return arena
}

func rowsOf(arena *war.Arena) (rows []string) {
	for y := range war.Height {
		row := make([]byte, war.Width)
		for x := range row {
			row[x] = marks[arena.At(war.Cell{X: x, Y: y})+1]
		}
		rows = append(rows, string(row))
	}
	return rows
}

func (s *sandbox) restore() {
	kept := sandboxFile.Load(s.ctx.Saves())
	s.now = moment{arenaOf(kept.Rows), max(kept.Generation, 0)}
	s.start, s.kept = s.now, s.now
	if kept.Start != nil {
		s.start = moment{arena: arenaOf(kept.Start)}
	}
	s.changed()
}

func (s *sandbox) Keep() {
	if s.now == s.kept {
		return
	}
	kept := keptSandbox{Rows: rowsOf(&s.now.arena), Generation: s.now.generation}
	if s.start != s.now {
		kept.Start = rowsOf(&s.start.arena)
	}
	sandboxFile.Save(s.ctx.Saves(), kept)
	s.kept = s.now
}
