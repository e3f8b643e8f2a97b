package sheep

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
)

// pasture is the default view: a sunny field beside a dark forest.
type pasture struct{}

const cell = 26

var (
	placingWindow = gfx.Box(353, 100, 266, 202)
	newsBoard     = gfx.Box(168, 3, 304, 19)
	thoughtBoard  = gfx.Box(54, 0, 514, 25)
	outlined      = gfx.Pen{Colour: gfx.White, Outline: gfx.Ink}
)

var pastureLayout = func() *layout {
	l := &layout{
		sheep: grid{image.Pt(34, 39), image.Pt(cell, cell)}, wolves: grid{image.Pt(356, 39), image.Pt(cell, cell)},
		menu: gfx.Box(2, 2, 46, 15), result: resultPage,
	}
	inside := ui.Inside(placingWindow)
	l.setPlacing(gfx.Box(inside.Min.X, inside.Min.Y, 126, 156), gfx.Box(inside.Max.X-82, inside.Min.Y, 82, 156), 24, 3)
	l.rand = l.rand.Union(l.okay)
	l.rand.Min.Y += 10
	l.okay = gfx.Box(inside.Min.X, inside.Max.Y-26, inside.Dx(), 26)
	return l
}()

// setPlacing lays the arrows in a cross round Turn, Rand and Okay beneath, and
// the names in a column.
func (l *layout) setPlacing(pad, names image.Rectangle, height, gap int) {
	row := ui.Rows(pad, height, gap)
	var cross [3][3]image.Rectangle
	for y := range cross {
		column := ui.Columns(row(), 3, gap)
		cross[y] = [3]image.Rectangle{column(), column(), column()}
	}
	l.up, l.left, l.turn, l.right, l.down = cross[0][1], cross[1][0], cross[1][1], cross[1][2], cross[2][1]
	l.rand, l.okay = row(), row()
	row = ui.Rows(names, height, gap)
	for i := range l.names {
		l.names[i] = row()
	}
}

func (pasture) theme() *ui.Theme { return barn }

func (pasture) layout() *layout { return pastureLayout }

var (
	leafBurst = &gfx.Burst{Count: 9, Speed: 1.6, Lift: 1, Gravity: 0.08, Drag: 0.04, Life: 36, Sprite: "sheep/leaf"}
	woolBurst = &gfx.Burst{Count: 12, Speed: 2.2, Lift: 0.9, Gravity: 0.035, Drag: 0.06, Life: 56, Sprite: "sheep/wool"}
	starBurst = &gfx.Burst{Count: 7, Speed: 2.2, Drag: 0.07, Life: 28, Sprite: "sheep/star"}
	soilBurst = &gfx.Burst{Count: 22, Speed: 1.4, Lift: 1.4, Gravity: 0.14, Life: 26, Colours: []gfx.Colour{gfx.RGB(0x553024), gfx.RGB(0x7d4a2c), gfx.RGB(0x377538)}}
)

func (pasture) burst(s *stage, shot battle.Shot) {
	onto, flock, miss, hit := pastureLayout.wolves, s.game.Wolves(), leafBurst, starBurst
	if shot.Side == battle.Computer {
		onto, flock, miss, hit = pastureLayout.sheep, s.flock, soilBurst, woolBurst
	}
	switch at := gfx.Centre(onto.square(shot.Square)); shot.Outcome {
	case battle.Miss:
		s.bits.Emit(miss, at)
	case battle.Hit:
		s.bits.Emit(hit, at)
	case battle.Kill:
		for square := range flock[shot.Animal].Squares() {
			s.bits.Emit(hit, gfx.Centre(onto.square(square)))
		}
	}
}

func (pasture) draw(dst *ebiten.Image, s *stage) {
	if s.staged {
		drawTableau(dst, s, s.against.part())
		return
	}
	gfx.Sprite(dst, "sheep/land", 0, image.Point{})
	for n := range 3 {
		sky := gfx.Clip(dst, gfx.Box(0, 0, newsBoard.Min.X+4, 30))
		gfx.Sprite(sky, "sheep/cloud", n, image.Pt((s.tick/(14+5*n)+80*n)%220-44, 1+4*n))
	}
	field, wood := pastureLayout.sheep, pastureLayout.wolves
	drawCoordinates(dst, field)
	var sheep, wolves battle.View
	if s.game == nil {
		drawFlock(dst, s, field, sheep)
		drawPlacingWindow(dst, s)
	} else {
		sheep, wolves = s.game.View(battle.Computer), s.game.View(battle.Player)
		drawCoordinates(dst, wood)
		drawBattle(dst, s)
	}
	drawRoster(dst, s, field, herds[battle.Player], sheep, s.flock)
	drawRoster(dst, s, wood, herds[battle.Computer], wolves, battle.Flock{})
	drawWildlife(dst, s.tick, s.game != nil)
	s.bits.Draw(dst, s.ctx.Fraction())

	board := newsBoard
	if s.mind != nil {
		board = thoughtBoard
		drawThought(dst, s)
	} else {
		drawPlank(dst, board)
		carved.Bold().Label(dst, s.news[len(s.news)-1], board.Inset(3))
	}
	if s.game != nil {
		outlined.Write(dst, ui.Count(s.game.Tally(battle.Player).Shots, "shot", "shots"), board.Max.X+4, newsBoard.Min.Y+4)
	}
}

// shaken are the two grids, of which only the one that was struck shakes.
func (s *stage) shaken() (field, wood grid) {
	field, wood = pastureLayout.sheep, pastureLayout.wolves
	if s.struck == battle.Computer {
		wood.origin = wood.origin.Add(gfx.Shake(s.shake))
	} else {
		field.origin = field.origin.Add(gfx.Shake(s.shake))
	}
	return field, wood
}

func drawBattle(dst *ebiten.Image, s *stage) {
	field, wood := s.shaken()
	if s.mind != nil {
		drawScent(dst, field, &s.mind.Want, s.tick)
	}
	drawFlock(dst, s, field, s.game.View(battle.Computer))
	drawCover(dst, s, wood, battle.Player)
	drawSight(dst, s, wood)
	if s.mind != nil {
		drawNextPounce(dst, field.square(s.mind.Shot))
	}
}

func drawCoordinates(dst *ebiten.Image, g grid) {
	pen := gfx.Pen{Colour: gfx.RGB(0xfff6d8), Outline: gfx.Fade(gfx.Ink, 0.8), Align: gfx.Middle}
	for n := range battle.Size {
		r := g.square(battle.Square{X: n, Y: n})
		pen.Write(dst, string(rune('A'+n)), gfx.Centre(r).X, g.origin.Y-14)
		pen.Write(dst, strconv.Itoa(n+1), g.origin.X-11, gfx.Centre(r).Y-5)
	}
}

func drawPlacingWindow(dst *ebiten.Image, s *stage) {
	l := pastureLayout
	for square := range battle.Squares() {
		drawBush(dst, s, l.wolves.square(square), square, battle.Unknown, battle.Player)
	}
	gfx.Sprite(dst, s.against.part().portrait(), idleMood(s.tick, 0), placingWindow.Min.Add(image.Pt(8, -56)))
	drawSpeech(dst, gfx.Box(428, 52, 180, 34), "I am "+s.against.String()+". Hide them across or down. I won't peek.")
	barn.Window(dst, placingWindow, "Set Up")
	for i, r := range l.names {
		gfx.Sprite(dst, headSprite("sheep", i), sheepMood(s, i, battle.View{}), image.Pt(r.Min.X-cell-3, r.Min.Y-1))
	}
}

// drawRoster shows who is still alive, and the squares that each one takes. Only
// animals in plain view, which are given as own, show their bites.
func drawRoster(dst *ebiten.Image, s *stage, under grid, herd herd, seen battle.View, own battle.Flock) {
	column := ui.Columns(gfx.Box(under.origin.X-14, under.area().Max.Y+6, under.area().Dx()+28, 36), battle.Animals, 2)
	spare := 0
	for _, absent := range seen.Absent {
		if absent {
			spare++
		}
	}
	for i, name := range herd.names {
		if seen.Absent[i] {
			continue
		}
		r, pen, mood, pip := column().Add(image.Pt(29*spare, 0)), outlined.Aligned(gfx.Middle), idleMood(s.tick, i+len(herd.kind)), gfx.White
		pose := gfx.Pose{}
		if !seen.Alive(i) {
			mood, pose.Tint, pen.Colour, pip = dazed, gfx.RGB(0xaaa6bc), gfx.RGB(0x9a93ad), gfx.RGB(0x3a3448)
		}
		gfx.Rounded(dst, r, gfx.Fade(gfx.Ink, 0.4))
		if !seen.Alive(i) {
			gfx.Oval(dst, gfx.Box(r.Min.X+3, r.Min.Y, cell, cell-1), gfx.Fade(moonlight, 0.7))
		}
		pose.Draw(dst, headSprite(herd.kind, i), mood, r.Min.Add(image.Pt(3, -1)))
		var pips gfx.Batch
		for n := range battle.Lengths[i] {
			square := gfx.Box(r.Min.X+32+n%3*7, r.Min.Y+6+n/3*7, 7, 7)
			pips.Fill(square, gfx.Ink)
			pips.Fill(square.Inset(1), pip)
			if bitten(own[i], n, &seen) {
				pips.Fill(square.Inset(1), blood)
				pips.Fill(square.Inset(2), gfx.Ink)
			}
		}
		pips.Draw(dst, nil)
		pen.Write(dst, name, gfx.Centre(r).X, r.Max.Y-11)
		if !seen.Alive(i) {
			outlined.Bold().In(gfx.RGB(0xf56e52)).Times(2).Write(dst, "×", r.Min.X+36, r.Min.Y+2)
		}
	}
}

func bitten(a battle.Animal, n int, seen *battle.View) bool {
	return n < a.Length && seen.At(a.Square(n)) == battle.Wounded
}

// drawWildlife adds butterflies to the day and fireflies to the night.
func drawWildlife(dst *ebiten.Image, tick int, forestShown bool) {
	wander := func(n, x, y, reach int) image.Point {
		return image.Pt(x+gfx.Round(float64(reach)*gfx.Wave(tick+400*n, 1300+170*n)), y+gfx.Round(120*gfx.Wave(tick+700*n, 1900-130*n)+3*gfx.Wave(tick, 50+n)))
	}
	for n := range 2 {
		gfx.Sprite(dst, "sheep/butterfly", tick/7+n, wander(n, 160, 170, 150))
	}
	for n := range 7 {
		if glow := gfx.Wave(tick+37*n, 170); forestShown && glow > 0 {
			at := wander(n, 485, 170, 140)
			gfx.Rounded(dst, gfx.Box(at.X-1, at.Y-1, 3, 3), gfx.Fade(gfx.RGB(0xc4e672), 0.4*glow))
			gfx.Fill(dst, gfx.Box(at.X, at.Y, 1, 1), gfx.Fade(gfx.RGB(0xfff6b0), glow))
		}
	}
}
