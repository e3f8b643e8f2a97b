package binologic

import (
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/puzzle"
	"coverdisk/scenes/shell"
)

// boot is the puzzles' ending: the five boards light in turn, and the computer that they belong to says thank you.
type boot struct {
	ctx    *engine.Context
	stars  int
	tick   int
	sparks gfx.Particles
}

const (
	boardTicks = 45
	bootTicks  = boardTicks * (len(puzzle.Chapters) + 1)
)

func newBoot(ctx *engine.Context) engine.Scene {
	b := &boot{ctx: ctx}
	b.stars = ctx.Ledger().Bests(puzzlesID).AllStars()
	return b
}

func boardPlace(chapter int) image.Rectangle { return gfx.Box(20+122*chapter, 236, 112, 76) }

func (b *boot) Update() {
	b.tick++
	b.sparks.Update()
	switch chapter := b.tick/boardTicks - 1; {
	case b.tick == bootTicks:
		b.ctx.Sound.Play(cueBoot)
	case b.tick < bootTicks && b.tick%boardTicks == 0:
		b.ctx.Sound.PlayWith(cueSolved, audio.Tone{Pitch: float64(2*chapter - 5)})
		b.sparks.Emit(weldBurst, gfx.Centre(boardPlace(chapter)))
	}
	if in := b.ctx.In; in.Pressed(input.Confirm) || in.Pressed(input.Click) || in.Pressed(input.Back) {
		if b.tick >= bootTicks {
			b.ctx.Leave()
		}
		b.tick = max(b.tick, bootTicks-1)
	}
}

func (b *boot) Draw(dst *ebiten.Image) {
	gfx.Sprite(dst, "binologic/board", 0, image.Point{})
	for chapter, name := range puzzle.Chapters {
		r, live := boardPlace(chapter), b.tick/boardTicks > chapter
		var wire lamps
		wire.tick = b.tick
		wire.wire(map[bool]int{true: lit}[live], chapter%3, gfx.Centre(r), image.Pt(gfx.Centre(r).X, 180))
		wire.wires.Draw(dst, nil)
		gfx.Fill(dst, r, boardColours[chapter])
		gfx.Bevel(dst, r, gfx.RGB(0x767d99), gfx.Black)
		gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Bold().Write(dst, name, gfx.Centre(r).X, r.Min.Y+5)
		for n := range puzzle.PerChapter {
			state := blank
			if live {
				state = (b.tick/12 + chapter) >> (n % 4) & 1
			}
			gfx.Pose{Centred: true}.Draw(dst, fmt.Sprintf("binologic/lamp-%d-22", 1+chapter%3), state, r.Min.Add(image.Pt(18+n%4*25, 33+n/4*25)))
		}
	}
	screen := gfx.Box(20, 20, 600, 172)
	b.ctx.Theme.Window(dst, screen, "All five boards are back in")
	glass := ui.Inside(screen)
	gfx.Fill(dst, glass, gfx.RGB(0x07060e))
	if age := b.tick - bootTicks; age >= 0 {
		gfx.Pose{Centred: true}.Draw(dst, "binologic/chip-3", chipPleased*2+age/20%2, image.Pt(glass.Min.X+70, gfx.Centre(glass).Y))
		words := []rune(fmt.Sprintf("POWER ON. ALL BITS PRESENT.\n0100 1000  0110 1001\nTHAT MEANS HI. THANK YOU.\n★ %d OF %d", b.stars, 3*len(puzzle.Book())))
		row := ui.Rows(image.Rect(glass.Min.X+140, glass.Min.Y+14, glass.Max.X, glass.Max.Y), 24, 6)
		for line := range strings.SplitSeq(string(words[:min(age/3, len(words))]), "\n") {
			gfx.Pen{Colour: rowGlows[2]}.Bold().Times(2).Label(dst, line, row())
		}
	}
	b.sparks.Draw(dst, b.ctx.Fraction())
	shell.DrawFooter(dst, b.ctx, "", ui.Says("Go on", input.Confirm))
}
