package shell_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/desk"
	"coverdisk/scenes/shell"
)

func TestMain(m *testing.M) { playtest.Main(m) }

type picking struct {
	*playtest.Rehearsal
	chosen  []int
	painted int
}

// pick opens a picker in which the last three of the stages are locked.
func pick(t *testing.T, device input.Device, theme *ui.Theme, count int) *picking {
	p := &picking{}
	game := &engine.Game{ID: "snake", Title: "Stages", Theme: theme, Preview: func(ctx *engine.Context) engine.Scene { return shell.NewPage(ctx, "", 99, 99) }}
	game.Start = func(ctx *engine.Context) engine.Scene {
		return shell.Picker(ctx, shell.Levels{
			Title: "Stages", Count: count, Selected: 1, Tally: "2 cleared",
			Level: func(i int) shell.Level {
				if i >= count-3 {
					return shell.Level{Name: fmt.Sprint("Stage ", i+1, "."), Locked: "Not reached yet"}
				}
				return shell.Level{Name: fmt.Sprint("Stage ", i+1, "."), Stars: (i + 3) % 4, MostStars: 3, Begun: i == 1}
			},
			Thumbnail: func(dst *ebiten.Image, i int) {
				p.painted++
				gfx.Fill(dst, dst.Bounds(), gfx.Mix(gfx.RGB(0x3f9057), gfx.RGB(0x4a60c8), float64(i%7)/7))
			},
			About:  func(i int) string { return "A place of its own" },
			Choose: func(i int) { p.chosen = append(p.chosen, i+1) },
		})
	}
	p.Rehearsal = playtest.Rehearse(t, desk.Collection(game), engine.Launch{Home: store.Open(t.TempDir()), Game: game})
	p.Device = device
	p.Expect("Stage 2.")
	return p
}

func TestEachDeviceAloneReachesAnyOf50000Levels(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := pick(t, device, ui.HP48, 50_000)
		p.Shot("picker-50000")
		switch device {
		case input.Keyboard:
			p.Type("43210")
		case input.Mouse:
			p.Choose("Go to…")
		case input.Gamepad:
			p.Do(input.Left, input.Left, input.Confirm)
		}
		if device != input.Keyboard {
			for _, key := range []image.Point{{3, 0}, {2, 0}, {1, 0}, {0, 0}, {4, 1}} {
				p.ChooseAt(image.Pt(187+66*key.X, 163+22*key.Y))
			}
			p.Choose("Done")
		}
		p.Expect("Stage 43210.")
		p.ChooseAt(gfx.Centre(p.Focus()))
		if fmt.Sprint(p.chosen) != "[43210]" || p.painted > 100 {
			t.Errorf("chose %v, and painted %d thumbnails", p.chosen, p.painted)
		}
	})
}

func TestTheEndsAndALockedLevel(t *testing.T) {
	for count, theme := range map[int]*ui.Theme{6: ui.CPC, 10: ui.CPC, 36: ui.Workbench20} {
		p := pick(t, input.Keyboard, theme, count)
		p.Shot(fmt.Sprint("picker-", count))
		p.Key(ebiten.KeyEnd, ebiten.KeyEnter)
		p.Expect("Not reached yet")
		p.Key(ebiten.KeyHome, ebiten.KeyEnter)
		if fmt.Sprint(p.chosen) != "[1]" {
			t.Errorf("of %d, chose %v", count, p.chosen)
		}
		p.Quit()
	}
}
