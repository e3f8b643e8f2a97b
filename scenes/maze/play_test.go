package maze

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/maze/course"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/walk"
)

func TestARunIsPlayedScoredAndWatchedWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		w := begin(t, device, true, 1)
		w.escape()
		w.Wait(2)
		w.goOn()
		w.Expect("15×15")
		w.Wait(w.run.Attempt.Left - 3*walk.Second)
		w.Shot("maze-hurry")
		w.Wait(3*walk.Second + farewellTicks + traceTicks)
		w.Expect("The best so far!")
		w.Expect("Medal won")
		w.Expect("1 maze")
		if device == input.Gamepad {
			w.Choose("Watch")
			w.Expect("Replay")
			w.Wait(400)
			w.Shot("maze-replay")
			w.Expect("Daylight!")
			w.Do(input.Back)
		}
		w.Choose("Again")
		w.Expect("11×11")
	})
}

func TestEachDeviceAloneWalksTurnsSidestepsChalksAndReadsTheMap(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		w := begin(t, device, false, 1)
		hold := func(action input.Action, ticks int) {
			if w.Device == input.Mouse && action == input.Right {
				for range ticks / 2 {
					w.sweep(20)
				}
			} else {
				w.Hold(w.Control(view.Actions, action), true)
				w.Wait(ticks)
				w.Hold(w.Control(view.Actions, action), false)
			}
			w.Wait(view.WheelRest)
		}
		// It starts at 8, 7, facing west along a passage.
		hold(input.Up, 40)
		w.Hold(w.Control(view.Actions, view.Sidle), true)
		hold(input.Right, 10)
		w.Hold(w.Control(view.Actions, view.Sidle), false)
		hold(view.Chalk, 1)
		hold(input.Right, 30)
		hold(view.ShowMap, 1)
		w.Expect("What you have seen")
		a := w.left()
		if a.At != image.Pt(6*walk.Cell+walk.Cell/2, 7*walk.Cell+walk.Radius) || a.Facing() != 0 || len(a.Chalk) != 1 || a.MapsOpened != 1 {
			t.Errorf("it ends as %+v, with chalk %v and %d looks at the map", a.Walker, a.Chalk, a.MapsOpened)
		}
	})
}

func TestThePadsRightButtonPutsTheMapAway(t *testing.T) {
	w := begin(t, input.Gamepad, false, 1)
	w.Tap(input.PadTop, input.PadRight)
	if a := w.left(); a.MapsOpened != 1 || a.MapOpen {
		t.Error("the map stayed open")
	}
}

func TestKeysWalkWhileTheMouseLooks(t *testing.T) {
	w := begin(t, playtest.AnyDevice, false, 1)
	w.Hold(input.Key(ebiten.KeyW), true)
	w.Wait(60)
	for range 8 {
		w.sweep(-40)
	}
	// 320 pixels are a quarter turn.
	if a := w.left(); a.Heading != 2*walk.Quarter || a.Cell().X > 5 {
		t.Errorf("it ends as %+v", a.Walker)
	}
}

func TestOneRollOfTheWheelIsOneLookAtTheMap(t *testing.T) {
	w := begin(t, input.Mouse, false, 1)
	w.Tap(input.WheelUp, input.WheelUp, input.WheelUp, input.WheelUp)
	if a := w.left(); a.MapsOpened != 1 || !a.MapOpen {
		t.Errorf("it was opened %d times", a.MapsOpened)
	}
}

func TestPausingHidesTheViewAndARunCanBeContinued(t *testing.T) {
	w := begin(t, input.Keyboard, true, 1)
	w.escape()
	w.goOn()
	paused := func() []byte {
		w.Do(input.Pause)
		w.Wait(300) // for the medal's notice to go
		w.Shot("maze-pause")
		frame := w.Frame()
		return bytes.Clone(frame.Pix[:frame.PixOffset(0, 280)])
	}
	before := paused()
	w.Do(input.Pause)
	w.Wait(countTicks)
	w.stride(walk.FaceLeft)
	if !bytes.Equal(before, paused()) {
		t.Error("the view shows beneath the pause menu")
	}
	w.Quit()

	p := playtest.StartIn(t, w.Home, input.Keyboard, "maze")
	p.Choose("Play")
	p.Expect("1 maze so far")
	p.Choose("Continue")
	p.Expect("Maze 2")
	p.Do(input.Pause)
	p.Choose("Leave game")
	p.Choose("Play")
	p.Choose("New game")
	p.Expect("11×11")
	p.Do(input.Pause)
	p.Choose("Leave game")
	p.Expect("Play")
	p.Expect("1 maze")
}

func TestAPlayersOwnMazeAndTheWindNearItsExit(t *testing.T) {
	wall := strings.Repeat("X", 32)
	p := playtest.StartIn(t, playtest.WithoutMusic(t), input.Keyboard, "maze", writeMaze(t, "The Long Hall\r\n"+wall+"\r\nXS"+strings.Repeat(" ", 29)+"E\r\n"+wall))
	p.Expect("The Long Hall")
	p.Wait(countTicks)
	wind := func() float64 {
		p.Listen(1500 * time.Millisecond)
		return p.Listen(300 * time.Millisecond).Peak()
	}
	walkOn := func(cells int) {
		p.Hold(input.Key(ebiten.KeyArrowUp), true)
		p.Wait(cells * walk.StepTicks)
		p.Hold(input.Key(ebiten.KeyArrowUp), false)
		p.Wait(10)
	}
	far := wind()
	walkOn(28)
	if near := wind(); far == 0 || near < 4*far {
		t.Errorf("the wind is %.3f far from the exit and %.3f near it", far, near)
	}
	p.Expect("29")
	walkOn(3)
	p.Expect("30 steps")
	p.Expect("Again")
}

func TestABadMazeIsExplainedInTheWindow(t *testing.T) {
	playtest.Start(t, input.Keyboard, "maze", writeMaze(t, "XXXXX\nXSXEX\nXXXXX\n")).Expect("line 2, column 4")
}

func TestTheLargestMazeOpensAndCanBeGivenUp(t *testing.T) {
	p := playtest.Start(t, input.Mouse, "maze")
	p.Point(gfx.Centre(p.Expect("One maze")))
	p.Wait(1)
	for range len(sides) - 1 - sizeOption.Default {
		p.Choose("Size")
	}
	p.Choose("One maze")
	p.Choose("Got it")
	p.Choose("Winding")
	p.Expect("EXIT") // the size is on the title page too, while the maze is being made
	p.Expect(sizeOption.Values[len(sides)-1])
	p.Wait(countTicks + 40)
	p.Shot("maze-largest")
	p.Do(input.Pause)
	p.Choose("End this game")
	p.Choose("End it")
	p.Expect("Lights out")
	p.Shot("maze-largest-end")
}

func TestATypedSeedGivesThatRun(t *testing.T) {
	p := playtest.Start(t, input.Keyboard)
	p.Choose("Daily")
	p.Choose("Type a seed")
	p.Choose("Maze")
	p.Type("77")
	p.Do(input.Confirm)
	p.Choose("Got it")
	p.Do(input.Pause)
	p.Choose("Smooth")
	p.Do(input.Pause)
	p.Wait(countTicks)
	w := &walker{Player: p, t: t, run: course.Rising.Start(77)}
	w.escape()
	p.Do(input.Pause)
	p.Choose("End this game")
	p.Do(input.Left, input.Confirm)
	p.Expect("Seed 77")
}

// refine sets the picture to Fine, from the pause menu.
func (w *walker) refine() {
	w.Do(input.Pause)
	w.Choose("Options")
	w.Choose("Large pixels")
	w.Expect("Fine")
	w.Shot("maze-options")
	w.Choose("Done")
	w.Choose("Resume")
	w.Wait(countTicks + 40)
}

func TestAFinePictureIsTheSameViewInTheWindowsOwnPixels(t *testing.T) {
	w := begin(t, playtest.AnyDevice, false, 2089)
	w.Wait(40)
	coarse := w.Frame()
	w.refine()
	w.Resize(1280, 720)
	w.Wait(1)
	w.Shot("maze-fine")
	fine, split, apart := w.Frame(), 0, 0
	const rows = 240 // above the hints
	for i := range gfx.Width * rows {
		x, y := i%gfx.Width, i/gfx.Width
		was, is := coarse.RGBAAt(x, y).G, fine.RGBAAt(2*x, 2*y).G
		apart += int(max(was, is) - min(was, is))
		if is != fine.RGBAAt(2*x+1, 2*y+1).G {
			split++
		}
	}
	if split < gfx.Width*rows/10 || apart > 6*gfx.Width*rows {
		t.Errorf("%d of the canvas's pixels have finer ones in them, and they differ by %d in all", split, apart)
	}
}

func BenchmarkFrames(b *testing.B) {
	stroll := func(b *testing.B, w *walker, frames int) {
		w.Hold(input.Key(ebiten.KeyArrowUp), true)
		w.MeasureFrames(b, frames, func(frame int) { w.Hold(input.Key(ebiten.KeyArrowRight), frame%70 > 40) })
	}
	b.Run("walking", func(b *testing.B) { stroll(b, begin(b, input.Keyboard, false, 1), 600) })
	b.Run("fine", func(b *testing.B) {
		w := begin(b, playtest.AnyDevice, false, 1)
		w.refine()
		w.Resize(1280, 720)
		stroll(b, w, 200)
	})
	b.Run("largest", func(b *testing.B) {
		row := strings.Repeat("X   ", plan.MaxSide/4)
		file := filepath.Join(b.TempDir(), "largest.txt")
		if err := os.WriteFile(file, []byte(strings.Repeat(row+"\n"+strings.Repeat(" ", plan.MaxSide-1)+"X\n", plan.MaxSide/2)), 0o644); err != nil {
			b.Fatal(err)
		}
		p := playtest.Start(b, input.Keyboard, "maze", file)
		p.Expect("EXIT")
		stroll(b, &walker{Player: p}, 300)
	})
	b.Run("desk-preview", func(b *testing.B) {
		p := playtest.Start(b, input.Keyboard)
		p.Do(input.Down)
		p.Wait(60)
		p.MeasureFrames(b, 100, func(frame int) { p.Hold(input.Key(ebiten.KeyArrowDown), frame == 5) })
	})
	b.Run("expedition-preview", func(b *testing.B) {
		p := playtest.Start(b, input.Keyboard, "maze")
		p.Expect("Expedition")
		p.MeasureFrames(b, 100, func(frame int) { p.Hold(input.Key(ebiten.KeyArrowDown), frame == 30) })
	})
}
