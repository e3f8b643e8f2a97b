package whole

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/playtest"
	"coverdisk/engine/store"
)

func sheepScores(home string) (n int) {
	for _, table := range store.ScoresFile("sheep").Load(store.Open(home)) {
		n += len(table)
	}
	return n
}

func startSheep(t *testing.T, home string) *playtest.Rehearsal {
	return rehearse(t, home, engine.Launch{Seed: 1, Game: program.Game("sheep")})
}

// fill leaves no room on a folder's disk until the ballast is removed.
func fill(t *testing.T, folder string) (ballast string) {
	ballast = folder + "/.ballast"
	if os.WriteFile(ballast, make([]byte, 2*mebibyte), 0o644) == nil {
		t.Fatal("there is still room")
	}
	return ballast
}

func TestPlayGoesOnInAFolderThatTakesNothing(t *testing.T) {
	if !playtest.Caged(t, nil) {
		return
	}
	for cause, block := range map[string]func(*testing.T, string){
		"no space left": func(t *testing.T, home string) { fill(t, home) },
		"read-only":     playtest.Protect,
	} {
		t.Run(cause, func(t *testing.T) {
			home, before := "/"+cause, latestRelease()
			t.Setenv("COVERDISK_HOME", home)
			playtest.Mount(t, home, mebibyte)
			before.write(t, home)
			block(t, home)

			r := rehearse(t, home, engine.Launch{Seed: 1})
			if missed := tour(r, before); len(missed) > 0 {
				t.Errorf("nothing offers to open %v", missed)
			}
			for _, game := range games {
				letLoose(t, playtest.NewMonkey(r, firstSeed, game.Actions), game, setting("TICKS", 500, 20_000))
			}
			r.Quit()
			if told := fmt.Sprint(r.Told); !strings.Contains(told, "cannot save in its folder: "+cause) {
				t.Errorf("the player was told %s", told)
			}
			after := filesIn(t, home)
			for name := range maps.Keys(before) {
				if after[name] != before[name] {
					t.Errorf("%s is now %.100q", name, after[name])
				}
			}
		})
	}

	t.Run("a score is kept once there is room", func(t *testing.T) {
		const home = "/small"
		playtest.Mount(t, home, mebibyte)
		ballast, r := fill(t, home), startSheep(t, home)
		huntWolves(r)
		os.Remove(ballast)
		if r.Quit(); sheepScores(home) != 1 {
			t.Errorf("the folder holds %v", filesIn(t, home).names())
		}
		checkScores(t, home)
	})

	t.Run("and so is one that another copy made meanwhile", func(t *testing.T) {
		const home = "/shared"
		playtest.Mount(t, home, mebibyte)
		ballast, first, second := fill(t, home), startSheep(t, home), startSheep(t, home)
		huntWolves(first)
		os.Remove(ballast)
		huntWolves(second)
		second.Quit()
		if first.Quit(); sheepScores(home) != 2 {
			t.Errorf("there are %d scores", sheepScores(home))
		}
	})
}

// Package store has the test in which they race for the disk.
func TestTwoCopiesKeepEachOthersScoresAndPlayers(t *testing.T) {
	home := t.TempDir()
	copies := map[string]*playtest.Rehearsal{"Ada": startSheep(t, home), "Ben": startSheep(t, home)}
	for name, r := range copies {
		huntWolves(r)
		r.Eject()
		addProfile(r, "Player", name)
	}
	for _, r := range copies {
		r.Quit()
	}
	checkScores(t, home)
	if players := store.ProfilesFile.Load(store.Open(home)).All; sheepScores(home) != 2 || len(players) != 3 {
		t.Errorf("there are %d scores, and the players are %v", sheepScores(home), players)
	}
}

func TestAFailureToStartIsPrintedAndLogged(t *testing.T) {
	if exists("/dev/fb0") {
		t.Skip("without a display, the program would start on the framebuffer")
	}
	home := t.TempDir()
	for range 2 {
		process := exec.Command(os.Args[0])
		process.Env = append(os.Environ(), asProgram+"=1", "COVERDISK_HOME="+home, "DISPLAY=", "WAYLAND_DISPLAY=")
		if said, _ := process.Output(); process.ProcessState.ExitCode() != 1 || !strings.Contains(string(said), "no window system") {
			t.Errorf("%v: %s", process.ProcessState, said)
		}
	}
	if log := filesIn(t, home)["start-failure.log"]; strings.Count(log, "no window system") != 2 {
		t.Errorf("the log holds %q", log)
	}
}
