package binologic

import (
	"image"
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/binologic/pit"
	"coverdisk/scenes/binologic/puzzle"
)

// mended is a player's folder in which the puzzles before one are solved.
func mended(t testing.TB, puzzles int) string {
	ledger := referee.Ledger{Home: store.Open(t.TempDir()), Profile: store.Profile{ID: 1}, Game: "binologic"}
	for _, p := range puzzle.Book()[:puzzles] {
		m, _ := puzzleRules.Begin(referee.Setup{Game: "binologic", Mode: puzzlesID, Level: p.ID})
		for _, op := range p.Solution {
			m.Play(op)
		}
		(&referee.Sitting{Ledger: ledger, Record: m, Mode: puzzlesID, Stages: true}).Finish("")
	}
	ledger.Home.Flush()
	return ledger.Home.Path(".")
}

func openPuzzle(t testing.TB, device input.Device, number int) *playtest.Player {
	p := playtest.StartIn(t, mended(t, number), device, "binologic", "--mode", puzzlesID)
	p.Shot("puzzles-card")
	p.Choose("Got it")
	p.Shot("puzzles-picker")
	if device == input.Mouse {
		p.Click(image.Pt(50, 50))
	} else {
		p.Do(input.Confirm)
	}
	return p
}

func TestAPuzzleIsSolvedWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p, book := openPuzzle(t, device, 0), puzzle.Book()
		press(p, actionHint, "Hint")
		p.Expect("Try " + book[0].Solution[0].String())
		operate(p, logic.None, logic.Not)
		press(p, actionUndo, "Undo")
		operate(p, book[0].Solution...)
		p.Wait(40)
		p.Shot("puzzles-solved")
		p.Wait(cheerTicks)
		p.Expect(ui.Count(book[0].Par(), "move", "moves"))
		p.Choose("Next")
		p.Expect(book[1].Name)
	})
}

func TestTheLastPuzzleStartsTheComputer(t *testing.T) {
	last := len(puzzle.Book()) - 1
	p := openPuzzle(t, input.Keyboard, last)
	operate(p, puzzle.Book()[last].Solution...)
	p.Wait(2 * cheerTicks)
	p.Choose("Next")
	p.Wait(bootTicks + 400)
	p.Expect("120 OF 120")
	p.Shot("puzzles-ending")
}

func TestAWarIsFoughtWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device, "binologic", "--mode", "wars")
		p.Shot("wars-card")
		p.Choose("Got it")
		p.Choose("Join in")
		p.Shot("wars-lobby")
		p.Choose("Start")
		p.Wait(120)
		side := pit.New(2, 1).Sides[0]
		side.Rows.Three = side.Pit[1].Value
		way, _ := logic.Solve(side.Rows)
		operate(p, way...)
		p.Expect("Par!")
		p.Wait(1500)
		p.Shot("binologic-wars")
		p.Wait(4000)
		p.Expect("Dozy wins!")
		p.Expect("Player cleared 1 row.")
		p.Shot("wars-result")
	})
}

// BenchmarkStageFrames pictures a puzzle with each fault, and measures its frames.
func BenchmarkStageFrames(b *testing.B) {
	for _, i := range []int{7, 15, 23, 27, 37} {
		b.Run(puzzle.Book()[i].ID, func(b *testing.B) {
			p := openPuzzle(b, input.Keyboard, i)
			operate(p, puzzle.Book()[i].Solution[:4]...)
			p.Do(input.Up, input.Up)
			p.Wait(20)
			p.Shot("binologic-" + puzzle.Book()[i].ID)
			p.MeasureFrames(b, 100, func(int) {})
		})
	}
}
