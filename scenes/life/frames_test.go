package life

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/store"
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/guide"
	"coverdisk/scenes/life/patfile"
	"coverdisk/scenes/life/rule"
	"coverdisk/scenes/life/screen/console"
	"coverdisk/scenes/life/screen/lens"
)

func (p *player) repeat(action input.Action, times int) *player {
	for range times {
		p.use(action)
	}
	return p
}

// running opens a file at a zoom, and runs it so many notches above the usual speed.
func running(t testing.TB, file string, zoom lens.Zoom, notches int) *player {
	p := open(t, input.Keyboard, file).repeat(console.ZoomIn, 40).repeat(console.ZoomOut, int(lens.Closest-zoom))
	p.repeat(console.Faster, notches).use(console.Run)
	p.Wait(60)
	return p
}

// endlessSoup repeats one soup, so that it fills the view at any zoom.
func endlessSoup() string {
	root, level := cells.Soup(cells.Surface(1024, 1024), 35, rand.New(rand.NewPCG(1, 1))).Root()
	for ; level < 30; level++ {
		root = cells.Join(level+1, [4]*cells.Node{root, root, root, root})
	}
	var text strings.Builder
	_ = patfile.WriteMacrocell(&text, patfile.File{Rule: rule.Life, Pattern: cells.FromRoot(root, level)})
	return text.String()
}

// wires is rows of WireWorld with electrons on them.
func wires() string {
	return "x=600,y=400,rule=WireWorld\n" + strings.Repeat(strings.Repeat("BA8C", 60)+"$C598.C$", 200) + "!"
}

func withFullGuide(t testing.TB) *player {
	home := t.TempDir()
	saves, album := store.Open(home).Sub("profiles/1/life"), guide.Album{}
	for _, plate := range guide.Plates() {
		album.Enter(saves, plate.Code, "2026-01-01")
	}
	saves.Flush()
	p := &player{Player: playtest.StartIn(t, home, input.Keyboard, "life"), t: t}
	p.Choose("Play")
	p.Choose("Got it")
	return p
}

type busyScreen struct {
	name  string
	reach func(testing.TB) *player
}

func busyScreens() []busyScreen {
	page := func(action input.Action, then ...string) func(testing.TB) *player {
		return func(t testing.TB) *player {
			p := play(t, input.Keyboard)
			p.use(console.Fill, console.Run)
			p.Wait(200)
			p.use(action)
			for _, label := range then {
				p.Choose(label)
			}
			return p
		}
	}
	screens := []busyScreen{
		{"million", func(t testing.TB) *player { return running(t, soupFile(1700, 37), -3, 2) }},
		{"step-2^30", func(t testing.TB) *player { return running(t, soupFile(1700, 37), -3, 32) }},
		{"endless", func(t testing.TB) *player { return running(t, endlessSoup(), -12, 0) }},
		{"WireWorld", func(t testing.TB) *player { return running(t, wires(), 1, 2) }},
		{"small-soup", func(t testing.TB) *player { return running(t, soupFile(60, 37), 3, 2) }},
		// About the most that is both stepped and sampled within the frame.
		{"modest-soup", func(t testing.TB) *player { return running(t, soupFile(120, 37), 0, 2) }},
		{"middling-soup", func(t testing.TB) *player { return running(t, soupFile(300, 37), 0, 2) }},
		{"rules", page(console.Rules)},
		{"stamps", page(console.Stamps)},
		{"census", page(console.Census)},
		{"guide", page(console.Guide)},
		{"full-guide", func(t testing.TB) *player { return withFullGuide(t).repeat(console.Guide, 1) }},
		{"shelf", page(console.Shelf)},
		{"planting", page(console.Wars, "Green", "Green", "Start the match")},
		{"war", func(t testing.TB) *player {
			p := page(console.Wars, "Green", "Green", "Start the match")(t)
			p.use(console.Plant, console.Run)
			p.Expect("leads")
			p.Wait(200)
			return p
		}},
		{"sandbox", func(t testing.TB) *player {
			p := page(console.Wars, "Sandbox")(t)
			p.use(console.Fill, console.Run)
			p.Wait(600)
			return p
		}},
	}
	for _, zoom := range []lens.Zoom{-3, -2, -1, 0, 2, 3, lens.Usual, lens.Closest} {
		side := int64(1100) << max(-1-zoom, 0)
		screens = append(screens, busyScreen{fmt.Sprint("soup-", zoom), func(t testing.TB) *player { return running(t, soupFile(side, 37), zoom, 2) }})
	}
	return screens
}

// BenchmarkFrames plays each screen in a window of 1280×720, and pans where there is a field.
func BenchmarkFrames(b *testing.B) {
	for _, screen := range busyScreens() {
		b.Run(screen.name, func(b *testing.B) {
			p, frames := screen.reach(b), 150
			if strings.HasPrefix(screen.name, "soup-1:") {
				frames = 500 // long enough for the history to fill, and give the collector work
			}
			p.Resize(1280, 720)
			p.MeasureFrames(b, frames, func(frame int) {
				p.Hold(input.Key(ebiten.KeyJ), frame%20 < 10)
				p.Hold(input.Key(ebiten.KeyL), frame%20 >= 10)
			})
		})
	}
}

// BenchmarkFramesOfThePreview starts with the press that brings Life to the desk's monitor.
func BenchmarkFramesOfThePreview(b *testing.B) {
	p := playtest.Start(b, input.Keyboard)
	p.Do(input.Right, input.Down)
	p.Wait(60)
	p.Resize(1280, 720)
	p.MeasureFrames(b, 150, func(frame int) { p.Hold(input.Key(ebiten.KeyDown), frame == 0) })
}
