package garbage

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/store"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

func TestMain(m *testing.M) { playtest.Main(m) }

// player plays GARBAGE with one device.
type player struct {
	*playtest.Player
	t testing.TB
}

func savesIn(home string) store.Folder {
	return store.Profile{ID: 1}.Folder(store.Open(home)).Sub("garbage")
}

// homeAt is a player's folder that opens on a level, by a gc.data that holds only
// its number, and with the help card already seen.
func homeAt(t testing.TB, level int) store.Folder {
	home := store.Open(t.TempDir())
	f := store.Profile{ID: 1}.Folder(home).Sub("garbage")
	f.Write("gc.data", fmt.Append(nil, level))
	f.Write("progress.json", []byte(`{"version":1,"data":{"introduced":true}}`))
	return home
}

func startIn(t testing.TB, home store.Folder, device input.Device, args ...string) player {
	home.Flush()
	return player{playtest.StartIn(t, home.Path("."), device, append([]string{"garbage"}, args...)...), t}
}

func at(t testing.TB, device input.Device, level int, args ...string) player {
	return startIn(t, homeAt(t, level), device, args...)
}

func (p player) again() player {
	p.Quit()
	return player{playtest.StartIn(p.t, p.Home, p.Device, "garbage"), p.t}
}

// press uses an action's control, or with a mouse its key on the case.
func (p player) press(actions ...input.Action) {
	for _, action := range actions {
		if p.Device != input.Mouse {
			p.Tap(p.Control(keymap, action))
			continue
		}
		i := slices.IndexFunc(caseKeys, func(key view.Key) bool { return key.Action == action })
		p.Click(image.Pt(501+i%3*54, 215+i/3*35))
	}
}

func (p player) walk(lurd string) {
	moves, _ := sokoban.ParseLURD(lurd)
	for _, d := range moves {
		p.press(arrows[d])
	}
}

// cell is the middle of a cell of one of the fifty levels, in the circuit view.
func cell(level, x, y int) image.Point {
	const size = 40 // for the first few
	board := ownSet().Levels[level-1].Board
	return gfx.Centred(gfx.Box(0, 0, 468, 340), board.Width*size, board.Height*size).Min.Add(image.Pt(x*size+size/2, y*size+size/2))
}

func (p player) drag(from, to image.Point) {
	p.Point(from)
	p.Hold(input.MouseLeft, true)
	p.Wait(2)
	p.Point(to)
	p.Wait(2)
	p.Hold(input.MouseLeft, false)
	p.Wait(2)
}

func (p player) pause() {
	if p.Device == input.Mouse {
		p.Tap(input.MouseMiddle)
	} else {
		p.Do(input.Pause)
	}
}

// expectSaved quits, and checks the level and the moves that were kept.
func (p player) expectSaved(level int, moves string) {
	p.t.Helper()
	p.Quit()
	if gotLevel, got := p.saved(); gotLevel != level || got != moves {
		p.t.Errorf("the save has level %d after %q, want level %d after %q", gotLevel, got, level, moves)
	}
}

func (p player) saved() (level int, moves string) {
	folder, set := savesIn(p.Home), ownSet()
	journal := saves.OpenJournal(folder)
	if id := journal.Snapshot.Set; id != "" {
		set, _ = saves.Fetch(folder, saves.Entry{ID: id})
	}
	return journal.Snapshot.Level, journal.Attempt(set.Keys[journal.Snapshot.Level-1]).Moves
}

func (p player) record(level int) saves.Record {
	return saves.LoadRecords(savesIn(p.Home))[ownSet().Keys[level-1]]
}

func write(t testing.TB, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
