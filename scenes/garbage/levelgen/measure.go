package levelgen

import (
	"errors"
	"fmt"
	"math"
	"os"

	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/survey"
)

// measures are what a level is chosen by.
type measures struct {
	solution sokoban.Line
	changes  int
	// idleFloor counts the cells that the solution never uses, and idleRoom
	// those of them that are not even beside one that it does.
	idleFloor, idleRoom int
}

func (m measures) String() string {
	return fmt.Sprintf("Difficulty: %d box changes, %d pushes, %d moves, %d cells unused\nSolution: %v\n",
		m.changes, m.solution.Pushes(), len(m.solution), m.idleFloor, m.solution)
}

func measure(b *sokoban.Board) (measures, error) { return measureWithin(b, math.MaxInt16) }

// measureWithin is quicker, for a level that is known to need no more pushes than this.
func measureWithin(b *sokoban.Board, pushes int) (measures, error) {
	room, ok := survey.NewRoom(b)
	if !ok {
		return measures{}, fmt.Errorf("it has more than %d floor cells", survey.MaxFloor)
	}
	var s survey.Survey
	s.Run(room, pushes, 5_000_000)
	p := b.Start()
	entry, ok := s.Find(room.State(p))
	if !ok {
		return measures{}, errors.New("no solution was found")
	}
	m := measures{changes: int(entry.Changes)}
	m.solution, _ = s.Best(p)
	m.idleFloor, m.idleRoom = idle(b, m.solution)
	return m, nil
}

func idle(b *sokoban.Board, solution sokoban.Line) (floor, room int) {
	p, used := b.Start(), make([]bool, b.Cells())
	used[p.Collector] = true
	for _, step := range solution {
		p.Move(step.Dir)
		used[p.Collector] = true
	}
	for cell := range used {
		if used[cell] || !b.Floor(cell) || b.Goal(cell) {
			continue
		}
		floor++
		near := false
		for d := range sokoban.Dirs {
			near = near || used[b.Next(cell, d)]
		}
		if !near {
			room++
		}
	}
	return floor, room
}

// PrintPars writes a collection out again, with exact figures and solutions.
func PrintPars(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	c, err := collection.Read(data)
	if err != nil {
		return err
	}
	fmt.Printf("Collection: %s\nAuthor: %s\n", c.Title, c.Author)
	for _, level := range c.Levels {
		if level.Board == nil {
			return errors.New(level.Problem())
		}
		m, err := measure(level.Board)
		if err != nil {
			return fmt.Errorf("level %d: %w", level.Number, err)
		}
		fmt.Printf("\n%vTitle: %s\n", level.Board.Start(), level.Title)
		if level.Comment != "" {
			fmt.Printf("Comment: %s\n", level.Comment)
		}
		fmt.Print(m)
	}
	return nil
}
