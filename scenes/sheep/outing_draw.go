package sheep

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/drive"
)

var (
	outingNews = gfx.Box(6, 3, 282, 28)
	bubble     = gfx.Box(362, 4, 248, 26)
	faceAt     = image.Pt(297, 3)
	tally      = gfx.Box(303, 258, 44, 42)
)

// toolPeg is where a tool hangs over the brook.
func toolPeg(tool drive.Act) image.Rectangle { return gfx.Box(305, 56+46*int(tool), 40, 42) }

// noticeFor is where a side's orders stand while it hides: over the other's field.
func noticeFor(side battle.Side) image.Rectangle { return gfx.Box(356-322*int(side), 39, 260, 260) }

// ownGrid is where a side's animals lie.
func ownGrid(side battle.Side) grid { return []grid{pastureLayout.sheep, pastureLayout.wolves}[side] }

func (o *outing) Draw(dst *ebiten.Image) {
	if o.staged {
		drawTableau(dst, o.stage, o.who)
		return
	}
	field := o.rules.Field
	gfx.Pose{Tint: daylight(field)}.Draw(dst, "upland/country", region(field), image.Point{})
	if field.Night {
		gfx.Fill(dst, gfx.Box(0, 0, faceAt.X, 34), gfx.Fade(gfx.RGB(0x17153c), 0.6))
	}
	pasture, forest := o.shaken()
	drawGround(dst, pasture, field, battle.Player, o.tick)
	drawGround(dst, forest, field, battle.Computer, o.tick)
	if o.who != nil && !o.rules.Ended() {
		drawScent(dst, pasture, &o.scent, o.tick)
	}
	if o.game == nil {
		o.drawHiding(dst)
	} else {
		o.drawHunt(dst, pasture, forest)
	}
	drawWildlife(dst, o.tick, o.game != nil)
	drawPlank(dst, outingNews)
	writeWithin(dst, carved, o.news[len(o.news)-1], outingNews.Inset(3))
	if o.who != nil {
		o.drawBoss(dst)
	} else if o.game != nil && !o.game.Over() {
		side := o.game.Turn()
		drawPortrait(dst, []string{"sheep/ewe", bosses[2].portrait()}[side], idleMood(o.tick, 0), faceAt)
		drawSpeech(dst, bubble, "Your shot, "+o.names[side]+[]string{". Into the forest!", ". Into the hay!"}[side])
	}
	o.bits.Draw(dst, o.ctx.Fraction())
}

func (o *outing) drawHiding(dst *ebiten.Image) {
	side := o.rules.Mover()
	if o.hiding {
		drawFlock(dst, o.stage, ownGrid(side), battle.View{})
	}
	for owner := range battle.Side(2) {
		drawRoster(dst, o.stage, ownGrid(owner), herds[owner], o.rules.Field.Blank(owner), battle.Flock{})
	}
}

func (o *outing) drawHunt(dst *ebiten.Image, pasture, forest grid) {
	own := o.flock
	if o.who == nil {
		own = battle.Flock{}
		drawCover(dst, o.stage, pasture, battle.Computer)
	} else {
		drawFlock(dst, o.stage, pasture, o.game.View(battle.Computer))
	}
	drawCover(dst, o.stage, forest, battle.Player)
	drawRoster(dst, o.stage, pastureLayout.sheep, herds[battle.Player], o.game.View(battle.Computer), own)
	drawRoster(dst, o.stage, pastureLayout.wolves, herds[battle.Computer], o.game.View(battle.Player), battle.Flock{})
	if o.game.Over() {
		return
	}
	for side, g := range []grid{forest, pasture} {
		o.drawFog(dst, g, battle.Side(side))
		o.drawClues(dst, g, battle.Side(side))
	}
	side := o.holder()
	if target := ownGrid(side.Other()); !o.hiding {
		if o.tool == drive.Dog || o.tool == drive.Bell {
			o.drawArea(dst, target, drive.Reach(o.tool, o.aim), gfx.White, 0.22)
			gfx.Pose{Centred: true}.Draw(dst, "sheep/tool", int(o.tool-drive.Dog), gfx.Centre(target.square(o.aim)))
		} else {
			drawSight(dst, o.stage, target)
		}
	}
	for _, tool := range o.rules.Field.Tools {
		r, count, pose := toolPeg(tool), o.rules.Hunters[side].Tools[tool], gfx.Pose{}
		drawPlank(dst, r)
		if count == 0 {
			pose.Tint = gfx.Fade(bark, 0.7)
		} else {
			pen := barn.Button(dst, r.Inset(2), ui.Look{On: o.tool == tool})
			pen.Write(dst, fmt.Sprint("×", count), gfx.Centre(r).X, r.Max.Y-14)
		}
		pose.Draw(dst, "sheep/tool", int(tool-drive.Dog), r.Min.Add(image.Pt(7, 3)))
	}
	if o.who != nil {
		drawPlank(dst, tally)
		carved.Bold().Times(2).Write(dst, strconv.Itoa(o.game.Tally(side).Shots), gfx.Centre(tally).X, tally.Min.Y+4)
		carved.Write(dst, fmt.Sprint("par ", o.rules.Field.Par), gfx.Centre(tally).X, tally.Max.Y-15)
	}
}

// holder is the side whose sights and tools are on show.
func (o *outing) holder() battle.Side {
	if o.who != nil {
		return battle.Player
	}
	return o.rules.Mover()
}

// drawArea marks those of some squares that lie within the fence, and returns the first one's corner.
func (o *outing) drawArea(dst *ebiten.Image, g grid, squares []battle.Square, colour gfx.Colour, wash float64) (corner image.Point) {
	squares = slices.DeleteFunc(slices.Clone(squares), func(s battle.Square) bool { return o.rules.Field.At(s) == drive.Beyond })
	if len(squares) == 0 {
		return corner
	}
	for _, s := range squares {
		gfx.Fill(dst, g.square(s), gfx.Fade(colour, wash))
	}
	within := func(s battle.Square) bool { return slices.Contains(squares, s) }
	for edge := range g.border(within, 3) {
		gfx.Fill(dst, edge, gfx.Ink)
	}
	for edge := range g.border(within, 2) {
		gfx.Fill(dst, edge, colour)
	}
	return g.square(squares[0]).Min
}

func (o *outing) drawClues(dst *ebiten.Image, g grid, side battle.Side) {
	hunter := &o.rules.Hunters[side]
	if call := hunter.Call; call != nil {
		corner := o.drawArea(dst, g, call, gfx.RGB(0xf56e52), 0.14+0.3*(1-gfx.Progress(o.tick-o.calledAt, 60)))
		at := corner.Add(image.Pt(3, gfx.Round(2*gfx.Wave(o.tick, 60))-5))
		outlined.Bold().In(gfx.RGB(0xffb08a)).Write(dst, []string{"Awooo!", "Baaa!"}[side], at.X, at.Y)
	}
	for _, clue := range hunter.Clues {
		colour, r := []gfx.Colour{gfx.RGB(0xffa93c), gfx.RGB(0x4fd4bc), gold}[clue.Act], g.square(clue.At)
		corner := o.drawArea(dst, g, clue.Squares, colour, 0.1)
		badge := gfx.Centred(r, 13, 13)
		switch clue.Act {
		case drive.Bell:
			badge = badge.Add(image.Pt(g.area().Max.X+7-gfx.Centre(r).X, 0))
		case drive.Dog:
			badge = badge.Add(corner.Sub(gfx.Centre(r)))
		}
		gfx.Oval(dst, badge.Inset(-1), gfx.Ink)
		gfx.Oval(dst, badge, colour)
		gfx.Pen{Colour: gfx.Ink, Align: gfx.Middle}.Bold().Label(dst, strconv.Itoa(o.rules.Left(side, clue)), badge)
	}
	// The tool goes over the squares that it tells of.
	const searchTicks = 36
	if age, move := o.tick-o.soughtAt, o.sought.Move; age < searchTicks && o.sought.Side == side {
		squares := drive.Reach(move.Act, move.At)
		at := gfx.Centre(g.square(squares[age*len(squares)/searchTicks]))
		gfx.Pose{Centred: true}.Draw(dst, "sheep/tool", int(move.Act-drive.Dog), at.Add(hop(age%12)))
	}
}

func (o *outing) drawFog(dst *ebiten.Image, g grid, side battle.Side) {
	behind := gfx.Round(cell * (1 - gfx.Smooth(gfx.Gliding(o.tick-o.driftedAt[side], 24, o.ctx.Fraction()))))
	for s := range battle.Squares() {
		if o.rules.Field.At(s) != drive.Beyond && o.rules.Foggy(side, s) {
			sway := image.Pt(gfx.Round(2*gfx.Wave(o.tick+40*s.Y, 200))-behind, 0)
			gfx.Pose{Centred: true}.Draw(dst, "sheep/fog", s.X+s.Y*s.Y, gfx.Centre(g.square(s)).Add(sway))
		}
	}
}

// drawBoss shows its face, its words and, as a row of pips, its anger.
func (o *outing) drawBoss(dst *ebiten.Image) {
	mood := idleMood(o.tick, 0) % munching
	if o.tick-o.moodAt < 70 {
		mood = o.mood
	}
	drawPortrait(dst, o.who.portrait(), mood, faceAt)
	drawSpeech(dst, bubble, o.taunt)
	if o.game == nil || o.rules.Anger() < 0 {
		return
	}
	gauge, rage := gfx.Box(faceAt.X+4, faceAt.Y+58, 48, 24), o.rules.Field.Rage
	drawPlank(dst, gauge)
	column := ui.Columns(gfx.Box(gauge.Min.X+4, gauge.Min.Y+4, 40, 5), rage, 1)
	for n := range rage {
		colour := bark
		if n < rage-o.rules.Anger() {
			colour = gfx.RGB(0xf56e52)
		}
		gfx.Fill(dst, column(), colour)
	}
	pen, word := carved, "anger"
	if o.rules.Anger() == 0 {
		pen, word = carved.Bold().In(gold), "Twice!"
	}
	pen.Write(dst, word, gfx.Centre(gauge).X, gauge.Max.Y-14)
}
