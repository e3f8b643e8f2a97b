package sheep

import (
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/drive"
	"coverdisk/scenes/shell"
)

// stops are where the fields lie on the mountain.
var stops = []image.Point{
	{76, 304}, {168, 284}, {300, 304}, {440, 290}, {540, 222}, {420, 216},
	{300, 206}, {205, 202}, {340, 152}, {420, 140}, {500, 120}, {585, 94},
}

var signpost = gfx.Box(8, 8, 300, 122)

// trail is the map on which the next field is chosen.
type trail struct {
	ctx         *engine.Context
	bests       referee.Bests
	open, shown int // fields
	left        image.Point
	tick, setAt int
}

func newTrail(ctx *engine.Context) engine.Scene {
	ctx.Theme = barn
	t := &trail{ctx: ctx, open: -1, left: stops[0]}
	t.Return()
	return t
}

func (t *trail) Manner() engine.Manner { return engine.Manner{Lobby: true} }

func (t *trail) stars(n int) int { return t.bests.Stars(drive.Fields[n].ID) }

// Return walks on to a field that has just been opened.
func (t *trail) Return() {
	t.bests = t.ctx.Ledger().Bests(driveID)
	open := 0
	for open < len(stops)-1 && t.stars(open) > 0 {
		open++
	}
	if open != t.open {
		t.open = open
		t.walk(open)
	}
}

func (t *trail) walk(to int) { t.left, t.shown, t.setAt = stops[t.shown], to, t.tick }

var trailHints = []ui.Hint{ui.Says("Walk", input.Left, input.Right), ui.Says("Enter the field", input.Confirm), ui.Says("Back", input.Back)}

func (t *trail) hints() []ui.Hint {
	if t.ctx.In.Device() == input.Mouse {
		return trailHints[1:]
	}
	return trailHints
}

func (t *trail) Update() {
	t.tick++
	in := t.ctx.In
	shell.UpdateFooter(t.ctx, t.hints()...)
	step := in.Direction()
	to, chosen := min(max(t.shown+step.X-step.Y, 0), t.open), in.Pressed(input.Confirm)
	for n, stop := range stops[:t.open+1] {
		if in.Device() == input.Mouse && in.Pointer().At.In(gfx.Box(stop.X-22, stop.Y-34, 44, 56)) {
			to, chosen = n, chosen || in.Pressed(input.Click)
		}
	}
	if to != t.shown {
		t.ctx.Sound.Play(cueMove)
		t.walk(to)
	}
	switch {
	case in.Pressed(input.Back):
		t.ctx.Sound.Play(ui.CueBack)
		t.ctx.Pop()
	case chosen:
		t.ctx.Sound.Play(ui.CueConfirm)
		shell.Choose(t.ctx, referee.Setup{Level: drive.Fields[t.shown].ID})
	}
}

func (t *trail) Draw(dst *ebiten.Image) {
	gfx.Sprite(dst, "upland/mountain", 0, image.Point{})
	for n := range 3 {
		gfx.Sprite(dst, "sheep/cloud", n, image.Pt((t.tick/(8+3*n)+330+130*n)%700-50, 14+17*n))
	}
	total := 0
	for n, stop := range stops {
		total += t.stars(n)
		for step := 1; step < 12 && n+1 < len(stops); step++ {
			at, colour := gfx.Between(stop, stops[n+1], float64(step)/12), gfx.Fade(bark, 0.45)
			if n < t.open {
				colour = cream
			}
			gfx.Rounded(dst, gfx.Box(at.X-2, at.Y, 5, 3), gfx.Fade(bark, 0.3))
			gfx.Rounded(dst, gfx.Box(at.X-2, at.Y-1, 5, 3), colour)
		}
		t.drawStop(dst, n)
	}
	walked := gfx.Gliding(t.tick-t.setAt, 18, t.ctx.Fraction())
	at := gfx.Between(t.left, stops[t.shown], gfx.EaseOut(walked)).Sub(image.Pt(30, 31)).Add(hop(t.tick % 50))
	drawAnimal(dst, gfx.Pose{}, grid{at, image.Pt(cell, cell)}, "sheep", 4, battle.Animal{Length: 2}, t.tick/20%2, idleMood(t.tick, 4))
	gfx.Sprite(dst, "sheep/drive-logo", 0, image.Pt(322, 10))
	outlined.Bold().In(gold).Write(dst, fmt.Sprintf("★ %d of %d", total, 3*len(stops)), 326, 40)
	t.drawSignpost(dst)
	shell.DrawFooter(dst, t.ctx, "", t.hints()...)
}

func (t *trail) drawStop(dst *ebiten.Image, n int) {
	at, pose := stops[n], gfx.Pose{Centred: true}
	if n > t.open {
		pose.Tint = gfx.RGB(0x2c2848)
	}
	lurk := image.Pt(0, -17)
	if n == t.shown {
		lurk.X = 36
	}
	if t.stars(n) == 0 {
		pose.Draw(dst, headSprite("wolf", int(drive.Fields[n].Boss)), idleMood(t.tick, n), at.Add(lurk))
	}
	tag := gfx.Box(at.X-12, at.Y-7, 24, 15)
	barn.Button(dst, tag, ui.Look{On: n == t.shown, Off: n > t.open}).Label(dst, fmt.Sprint(n+1), tag)
	outlined.In(gold).Aligned(gfx.Middle).Write(dst, strings.Repeat("★", t.stars(n)), at.X, at.Y+9)
}

func (t *trail) drawSignpost(dst *ebiten.Image) {
	field := drive.Fields[t.shown]
	who, area, pen := &bosses[field.Boss], ui.Inside(signpost), barn.Pen()
	barn.Window(dst, signpost, fmt.Sprintf("%d. %s", t.shown+1, field.Name))
	mood := idleMood(t.tick, 0)
	if t.stars(t.shown) > 0 {
		mood = dazed
	}
	drawPortrait(dst, who.portrait(), mood, area.Min)
	drawPlan(dst, image.Pt(area.Max.X-28, area.Min.Y+28), field, 6)
	words := image.Rect(area.Min.X+64, area.Min.Y, area.Max.X-60, area.Max.Y)
	barn.Heading().Times(2).Write(dst, who.name(), words.Min.X, words.Min.Y)
	record := fmt.Sprintf("Par: %d shots", field.Par)
	if t.stars(t.shown) > 0 {
		record += fmt.Sprintf("\nBest: %s in %d", strings.Repeat("★", t.stars(t.shown)), -t.bests[field.ID].Score.Tie)
	}
	pen.Paragraph(dst, record, words.Add(image.Pt(0, 28)))
	writeWithin(dst, pen, field.News, image.Rect(area.Min.X, area.Min.Y+62, area.Max.X, area.Max.Y))
}

// drawPlan is a field in little.
func drawPlan(dst *ebiten.Image, middle image.Point, field *drive.Field, size int) {
	g := grid{middle.Sub(image.Pt(size, size).Mul(battle.Size / 2)), image.Pt(size, size)}
	for edge := range g.border(func(s battle.Square) bool { return field.At(s) != drive.Beyond }, 1) {
		gfx.Fill(dst, edge, bark)
	}
	for s := range battle.Squares() {
		colours := map[drive.Ground]uint32{drive.Grass: 0x6cb044 + 0x0c0a04*uint32((s.X+s.Y)%2), drive.Pond: 0x356fd1, drive.Rock: 0x474b66}
		if field.At(s) != drive.Beyond {
			gfx.Fill(dst, g.square(s), gfx.RGB(colours[field.At(s)]))
		}
	}
}
