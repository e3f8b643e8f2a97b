package main

import (
	"maps"
	"os"
	"slices"
	"strconv"
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/playtest"
)

// soaking is set by make soak, which runs the full version of each test.
var soaking = os.Getenv("COVERDISK_SOAK") != ""

func setting(name string, quick, full int) int {
	if n, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return n
	}
	if soaking {
		return full
	}
	return quick
}

var firstSeed = uint64(setting("SEED", 1, 1))

const cagedHome = "/home/coverdisk"

var broughtFiles = files{
	"baa.iff":    fibonacci,
	"letter.txt": "Dear sir,\n",
	"two.sok":    "Title: Two\n\n#####\n#@$.#\n#####\n\n######\n#@ $.#\n#    #\n######\n",
	"glider.rle": "x = 3, y = 3\nbo$2bo$3o!\n",
	"small.maze": "XXXXXXX\nXS    X\nX XXX X\nX   XEX\nXXXXXXX\n",
	"yard.txt":   "Snake: Yard\n\n#######\n#..>.P#\n#P....#\n#######\n",
}

// furnishCage puts a file of every kind where the requester opens, beside a player's folder.
func furnishCage(t *testing.T, stored files) {
	t.Setenv("COVERDISK_HOME", cagedHome)
	if err := os.RemoveAll("/home"); err != nil {
		t.Fatal(err)
	}
	broughtFiles.write(t, "/home")
	stored.write(t, cagedHome)
}

// seat sits a monkey who likes a game at the program.
func seat(r *playtest.Rehearsal, game *engine.Game, seed uint64) *playtest.Monkey {
	m := playtest.NewMonkey(r, seed, game.Actions)
	for _, other := range games {
		m.Shuns = append(m.Shuns, other.Actions.Controls(other.Boss)...) // only a long run shows a leak
	}
	return m
}

// letLoose gives a game so many ticks of random input, leading the monkey back
// whenever it strays. It ends early if the monkey finds a way to quit.
func letLoose(t *testing.T, m *playtest.Monkey, game *engine.Game, ticks int) {
	t.Helper()
	const lost = 500
	for goal, astray := m.TicksIn(game.ID)+ticks, 0; m.TicksIn(game.ID) < goal && m.Running(); {
		if astray++; m.Place().Game == game.ID && m.Place() != deskScene {
			astray = 0
		}
		if astray > lost {
			t.Fatalf("there is no way from %v to %s", m.Place(), game.ID)
		}
		if astray == 0 || astray%5 == 0 && m.Place() != deskScene {
			m.Gesture()
			continue
		}
		m.LetGo()
		switch m.Wait(1); {
		case m.Place() != deskScene:
			stepTowardsDesk(m.Rehearsal)
		case game == theDesk:
			m.Click(m.Anywhere(deskGadgets))
		default:
			if insert(m.Rehearsal, game); game.Saver {
				m.Wait(2000) // nearly any input ends it
			}
		}
	}
}

func TestRandomInputCrashesNothingAndMemoryStaysFlat(t *testing.T) {
	if !playtest.Caged(t, nil) {
		return
	}
	for _, game := range append([]*engine.Game{theDesk}, games...) {
		t.Run(game.ID, func(t *testing.T) {
			furnishCage(t, latestRelease())
			// After a quit the next run starts from what this one stored.
			for left, seed := setting("TICKS", 10_000, 1_000_000), firstSeed; left > 0 && !t.Failed(); seed++ {
				m := seat(rehearse(t, cagedHome, engine.Launch{Seed: seed}), game, seed)
				letLoose(t, m, game, left)
				m.Quit()
				left -= m.TicksIn(game.ID)
				maps.DeleteFunc(m.Ticks, func(place playtest.Place, _ int) bool { return place.Game != game.ID })
				t.Logf("seed %d: %v", seed, m.Ticks)
				checkFlat(t, m.Memory)
			}
			for name := range filesIn(t, cagedHome) {
				if isSetAside(name) {
					t.Errorf("the program could not read what it had stored: %s", name)
				}
			}
		})
	}
}

// checkFlat compares the least memory in a run's last quarter with that in its
// second. The first fills caches, and peaks come from what is being played.
func checkFlat(t *testing.T, memory []playtest.Memory) {
	quarter := len(memory) / 4
	if quarter < 10 {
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
	t.Logf("over %d ticks the heap went from %.1f to %.1f MB (peak %.0f), and goroutines from %d to %d",
		len(memory)*playtest.MemoryEvery, float64(early.Heap)/1e6, float64(late.Heap)/1e6, float64(peak.Heap)/1e6, early.Goroutines, late.Goroutines)
	if late.Heap > early.Heap+8e6 || late.Goroutines > early.Goroutines+2 {
		t.Error("memory is not flat")
	}
}
