package main

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

// soaking is set by make soak, which runs the full version of each test.
var soaking = os.Getenv("COVERDISK_SOAK") != ""

func size(quick, full int) int {
	if soaking {
		return full
	}
	return quick
}

func setting(name string, usual int) int {
	if n, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return n
	}
	return usual
}

// deskAndGames lists the places to test, with nil for the desk.
func deskAndGames() []*engine.Game { return append([]*engine.Game{nil}, collection().Games...) }

func nameOf(game *engine.Game) string { return cmp.Or(game, &engine.Game{ID: "desk"}).ID }

var (
	deskScene = playtest.Place{Game: "desk", Scene: "*desk.desk"}
	// deskGadgets leaves out Quit.
	deskGadgets = image.Rect(9, 320, 545, 336)
)

func diskOf(game *engine.Game) image.Point {
	n := slices.IndexFunc(collection().Games, func(other *engine.Game) bool { return other.ID == game.ID })
	return image.Pt(426+n%3*83, 107+n/3*81)
}

// romp is what a monkey did.
type romp struct {
	ticks  map[playtest.Place]int
	memory []playtest.Memory // of the copy that ran longest
	copies int
}

// letLoose gives a game so many ticks of random input. With no game, the monkey
// has the desk's pages and whatever they lead to. A crash fails the test.
func letLoose(t *testing.T, cage playtest.Cage, game *engine.Game, seed uint64, ticks int) romp {
	t.Helper()
	r := romp{ticks: map[playtest.Place]int{}}
	for ; ticks > 0 && !t.Failed(); r.copies++ {
		if r.copies > 20+ticks/100 {
			t.Fatalf("the monkey cannot stay in %s: %v", nameOf(game), r.ticks)
		}
		m := seat(cage, game, seed+uint64(r.copies)<<32)
		for spentIn(game, m.Ticks) < ticks && m.Running() && keepBusy(m, game) {
		}
		m.Quit()
		ticks -= spentIn(game, m.Ticks)
		for place, n := range m.Ticks {
			r.ticks[place] += n
		}
		if len(m.Memory()) > len(r.memory) {
			r.memory = m.Memory()
		}
	}
	if reports, _ := filepath.Glob(cage.Home() + "/crashes/*"); len(reports) > 0 {
		t.Errorf("seed %d left crash reports: %v", seed, reports)
	}
	return r
}

func seat(cage playtest.Cage, game *engine.Game, seed uint64) *playtest.Monkey {
	args, keymap := []string{fmt.Sprint("--seed=", seed%engine.SeedLimit)}, input.Keymap(nil)
	if game != nil {
		args, keymap = append(args, game.ID), game.Actions
	}
	m := playtest.NewMonkey(cage.Start(args...), seed, keymap)
	for _, other := range collection().Games {
		m.Shuns = append(m.Shuns, other.Actions.Controls(other.Boss)...) // one long run shows a leak, and many short ones do not
	}
	return m
}

func spentIn(game *engine.Game, ticks map[playtest.Place]int) (sum int) {
	for place, n := range ticks {
		if game == nil || place.Game == game.ID {
			sum += n
		}
	}
	return sum
}

// keepBusy makes one gesture, or leads the monkey back from the desk. It gives
// up if a file has taken the monkey to another game.
func keepBusy(m *playtest.Monkey, game *engine.Game) bool {
	if m.Place() != deskScene {
		m.Gesture()
		return game == nil || m.Place().Game == game.ID || m.Place().Game == deskScene.Game
	}
	m.LetGo()
	m.Pass(1)
	switch at := m.Anywhere(gfx.Canvas); {
	case game != nil:
		m.Click(diskOf(game))
	case at.Y < deskGadgets.Min.Y && at.X > gfx.Width*3/4 || at.X < gfx.Width/8 && at.Y < deskGadgets.Min.Y:
		m.Click(at)
	default:
		m.Click(m.Anywhere(deskGadgets))
	}
	m.Pass(25)
	return true
}

// furnish leaves files of every kind where the requester opens.
func furnish(t *testing.T, cage playtest.Cage) {
	home := filepath.Dir(cage.Home())
	writeFile(t, home+"/buzz.iff", buzz(t))
	writeFile(t, home+"/letter.txt", []byte("Dear sir,\n"))
	for name, text := range broughtFiles {
		writeFile(t, filepath.Join(home, name), []byte(text))
	}
}

var broughtFiles = map[string]string{
	"two.sok":    "Title: Two\n\n#####\n#@$.#\n#####\n\n######\n#@ $.#\n#    #\n######\n",
	"glider.rle": "x = 3, y = 3\nbo$2bo$3o!\n",
	"small.maze": "XXXXXXX\nXS    X\nX XXX X\nX   XEX\nXXXXXXX\n",
	"yard.txt":   "Snake: Yard\n\n#######\n#..>.P#\n#P....#\n#######\n",
}

func TestRandomInputCrashesNothingAndMemoryStaysFlat(t *testing.T) {
	seed, ticks := setting("SEED", 1), setting("TICKS", size(2000, 1_000_000))
	for _, game := range deskAndGames() {
		t.Run(nameOf(game), func(t *testing.T) {
			cage := playtest.NewCage(t)
			furnish(t, cage)
			r := letLoose(t, cage, game, uint64(seed), ticks)
			t.Logf("%d copies; ticks by scene: %v", r.copies, r.ticks)
			checkFlat(t, r.memory)
		})
	}
}

// checkFlat compares the least memory in a run's last quarter with that in its
// second. The first fills caches, and peaks come from what is being played.
func checkFlat(t *testing.T, memory []playtest.Memory) {
	quarter := len(memory) / 4
	if quarter < 25 {
		return
	}
	least := func(part []playtest.Memory) playtest.Memory {
		floor := part[0]
		for _, m := range part {
			floor = playtest.Memory{Heap: min(floor.Heap, m.Heap), Goroutines: min(floor.Goroutines, m.Goroutines)}
		}
		return floor
	}
	early, late := least(memory[quarter:2*quarter]), least(memory[3*quarter:])
	peak := slices.MaxFunc(memory, func(a, b playtest.Memory) int { return a.Heap - b.Heap })
	t.Logf("over %d000 ticks the heap went from %.1f to %.1f MB (peak %.0f), and goroutines from %d to %d",
		len(memory), float64(early.Heap)/1e6, float64(late.Heap)/1e6, float64(peak.Heap)/1e6, early.Goroutines, late.Goroutines)
	if late.Heap > early.Heap+4e6 || late.Goroutines > early.Goroutines+2 {
		t.Error("memory is not flat")
	}
}
