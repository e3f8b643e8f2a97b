// Solve writes a solution into each stage of the Tour that has none. Run it from the top of the project.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/tour"
)

func main() {
	for i, stage := range tour.Stages() {
		if stage.Solution != nil {
			continue
		}
		lit := *stage
		lit.Dark = false
		w, runs := tour.New(&lit), []referee.Run[steer.Turn]{}
		for _, turn := range tour.NewPlayer(0, 1500, 200, 0, 0).Plan(w) {
			w.Step([]steer.Turn{turn})
			if last := len(runs) - 1; last >= 0 && runs[last].Move == turn {
				runs[last].Count++
			} else {
				runs = append(runs, referee.Run[steer.Turn]{Move: turn, Count: 1})
			}
		}
		if !w.Cleared() {
			log.Printf("%s: no solution; %d are left after %d steps", stage.ID, len(w.People), w.Steps)
			continue
		}
		name := fmt.Sprintf("levels/snake/tour/%02d-%s.txt", i+1, stage.ID)
		text, err := os.ReadFile(name)
		if err == nil {
			solution := "\nSolution: " + strings.Join(tour.Notation.Write(runs), " ") + "\n\n"
			err = os.WriteFile(name, []byte(strings.Replace(string(text), "\n\n", solution, 1)), 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
