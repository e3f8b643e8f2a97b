package life

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/scenes/life/screen/console"
)

// again starts another copy of the program on the same folder, and opens the field.
func (p *player) again() *player {
	again := &player{Player: playtest.StartIn(p.t, p.Home, p.Device, "life"), t: p.t}
	again.Choose("Play")
	again.Expect("Generation")
	return again
}

// expectShelf waits, with no tick passing, for the disk to hold just these fields.
func (p *player) expectShelf(want ...string) {
	p.t.Helper()
	for began := time.Now(); !slices.Equal(keptFields(p.Home), want); time.Sleep(10 * time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			p.t.Fatalf("the shelf holds %q, want %q", keptFields(p.Home), want)
		}
	}
}

const atStart = "B3/S23 generation 0 at 0,0 "

func TestARunningFieldIsOnTheDiskWithoutQuitting(t *testing.T) {
	p := play(t, input.Keyboard)
	p.draw("XX/XX")
	p.use(console.Run)
	p.Wait(3 * engine.TicksPerSecond)
	p.Running()
	for began := time.Now(); !slices.ContainsFunc(keptFields(p.Home), func(field string) bool {
		return strings.HasSuffix(field, "XX/XX") && !strings.HasPrefix(field, atStart)
	}); p.Wait(1) {
		if time.Since(began) > 20*time.Second {
			t.Fatalf("the shelf holds %q", keptFields(p.Home))
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func TestTheShelfWithEachDevice(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := play(t, device)
		p.draw("XXX")
		p.use(console.Delete)
		p.draw("X")
		p.menu("Shelf")
		p.ChooseAt(p.Expect("3 cells").Min)
		p.Expect("Oscillator")
		p.expectShelf(atStart+"X", atStart+"XXX")
		p.menu("Shelf")
		p.Choose("Remove a field")
		p.Choose("1 cell")
		p.Expect("for good")
		p.Choose("Remove")
		p.Quit()
		p.expectShelf(atStart + "XXX")
	})
}

func TestUndoLeadsBackThroughOpenedFilesToTheDrawing(t *testing.T) {
	p := play(t, input.Keyboard)
	p.draw("XXX")
	for _, name := range []string{"First", "Second"} {
		p.Quit()
		path := filepath.Join(t.TempDir(), "pattern.rle")
		os.WriteFile(path, []byte("#N "+name+"\nx=2,y=2\n2o$2o!"), 0o644)
		p.Player = playtest.StartIn(t, p.Home, input.Keyboard, "life", path)
		p.Expect(name)
	}
	for _, sight := range []string{"First", "Oscillator", "Oscillator"} {
		p.use(console.Undo)
		p.Expect(sight)
	}
	p.Quit()
	p.expectShelf(atStart+"XXX", atStart+"XX/XX", atStart+"XX/XX")
}

func TestAPlantedBlockOutlastsQuittingAndSteppingBack(t *testing.T) {
	p := play(t, input.Keyboard)
	p.draw("XXX/..X/.X.")
	four := slices.Repeat([]input.Action{console.Step}, 4)
	p.use(four...)
	p.draw("////XX/XX")
	p.use(four...)
	want := p.kept()
	p = p.again()
	p.use(console.StepBack, console.Step)
	if got := p.kept(); got != want || !strings.HasSuffix(got, "XX.../XX...") {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCutTakesOnlyThePieceInHand(t *testing.T) {
	p := play(t, input.Keyboard)
	p.draw("XXX")
	p.use(console.Stamps)
	p.Choose("Glider")
	p.use(console.Cut)
	p.Expect("Copied")
	p.Expect("Oscillator")
}

func TestTwoWindowsLoseNothingOfEachOthers(t *testing.T) {
	first := play(t, input.Keyboard)
	first.draw("X")
	first.Quit()
	idle, one, other := first.again(), first.again(), first.again()
	one.draw(".X")
	other.draw("/X")
	other.Quit()
	one.Quit()
	idle.Quit()
	first.expectShelf(atStart+"XX", atStart+"X/X")
}

func TestALargeFieldComesBackAndADamagedOneIsSetAside(t *testing.T) {
	p := open(t, input.Keyboard, "#N Large soup\n"+soupFile(1300, 40))
	p.Quit()
	p.Player = playtest.StartIn(t, p.Home, input.Keyboard, "life")
	p.Choose("Play")
	p.Choose("Got it")
	p.Expect("Large soup")
	p.Quit()

	paths, _ := filepath.Glob(filepath.Join(p.Home, "*", "*", "life", "fields", "*"))
	if err := os.Truncate(paths[0], 50_000); err != nil {
		t.Fatal(err)
	}
	p = p.again()
	p.Expect("Empty")
	p.Quit()
	if _, err := os.Stat(paths[0] + ".damaged-1"); err != nil {
		t.Error(err)
	}
}

func TestTheFieldOfRelease1OpensWhole(t *testing.T) {
	p := &player{Player: &playtest.Player{Home: t.TempDir(), Device: input.Keyboard}, t: t}
	if err := os.CopyFS(p.Home, os.DirFS("../../engine/store/testdata/release-1")); err != nil {
		t.Fatal(err)
	}
	p = p.again()
	p.Expect("glider.rle")
	p.expectShelf("B3/S23 generation 46 at 11,12 ..X/X.X/.XX")
	p.Quit()
	p = p.again()
	p.use(console.Restart)
	if got := p.kept(); got != atStart+".X./..X/XXX" {
		t.Errorf("it started as %s", got)
	}
}

func TestAMatchCanBeContinuedUntilItIsGivenUp(t *testing.T) {
	p := play(t, input.Keyboard)
	p.use(console.Wars)
	p.Choose("Start the match")
	p.draw("XXX")
	p.Quit()
	p = p.again()
	p.use(console.Wars)
	p.Shot("life-continue")
	p.Choose("Continue")
	p.Expect("37")
	p.menu("Leave")
	p.Expect("will be lost")
	p.Do(input.Left, input.Confirm)
	p.use(console.Wars)
	p.Expect("Start the match")
}
