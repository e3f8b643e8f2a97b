package sheep

import (
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/scenes/sheep/battle"
)

// The frames of every head.
const (
	awake = iota
	blinking
	munching
	startled
	dazed
)

// moonlight lies under a found wolf, which would otherwise be black on black.
var moonlight = gfx.RGB(0x7078ac)

// foundFrame is a body shorn, or turned black.
const foundFrame = 2

// herd is one side's animals, as they are shown.
type herd struct {
	kind, cover string // sprites: the animals, and what they hide in
	names       [battle.Animals]string
}

// herds are by the side that owns them.
var herds = [2]herd{{"sheep", "sheep/hay", battle.SheepNames}, {"wolf", "sheep/bush", battle.WolfNames}}

func headSprite(kind string, i int) string { return "sheep/" + kind + "-head-" + strconv.Itoa(i) }

func drawAnimal(dst *ebiten.Image, pose gfx.Pose, g grid, kind string, i int, a battle.Animal, frame, mood int) {
	way := "-across-"
	if a.Down {
		way = "-down-"
	}
	if a.Bent {
		way = "-bent" + way
	}
	head := g.square(a.End()).Min
	if mood == munching {
		head.Y++
	}
	pose.Draw(dst, "sheep/"+kind+way+strconv.Itoa(i), frame, g.square(a.At).Min)
	pose.Draw(dst, headSprite(kind, i), mood, head)
}

// idleMood lets each animal blink and graze to a rhythm of its own.
func idleMood(tick, who int) int {
	switch beat := (tick + 97*who) % (330 + 23*who); {
	case beat < 7 || beat > 120 && beat < 127:
		return blinking
	case beat > 200 && beat/12%2 == 0:
		return munching
	}
	return awake
}

func sheepMood(s *stage, i int, seen battle.View) int {
	if !seen.Alive(i) {
		return dazed
	}
	for square := range s.flock[i].Squares() {
		if seen.At(square) == battle.Wounded {
			return startled
		}
	}
	return idleMood(s.tick, i)
}

func hop(age int) image.Point { return image.Pt(0, -gfx.Round(5*gfx.Arc(gfx.Progress(age, 12)))) }

func drawFlock(dst *ebiten.Image, s *stage, g grid, seen battle.View) {
	for square := range battle.Squares() {
		if seen.At(square) == battle.Missed {
			gfx.Sprite(dst, "sheep/dug", square.X+square.Y, g.square(square).Min)
		}
	}
	if s.hiding {
		drawBed(dst, g, s.flock[s.selected], gfx.Fade(gfx.White, 0.6+0.15*gfx.Wave(s.tick, 70)), gfx.Ink)
	}
	for i, sheep := range s.flock {
		if sheep.Length == 0 {
			continue
		}
		age, frame := s.tick-s.movedAt[i], (s.tick/34+i)%2
		for square := range sheep.Squares() {
			age = min(age, s.shotAge(battle.Computer, square))
		}
		if !seen.Alive(i) {
			frame = foundFrame
		}
		jolted := grid{g.origin.Add(hop(age)), g.cell}
		drawAnimal(dst, gfx.Pose{}, jolted, s.herd.kind, i, sheep, frame, sheepMood(s, i, seen))
		for square := range sheep.Squares() {
			if seen.At(square) != battle.Wounded {
				continue
			}
			if square == sheep.End() {
				gfx.Sprite(dst, "sheep/plaster", 0, jolted.square(square).Min)
			} else {
				gfx.Sprite(dst, "sheep/bald", 0, jolted.square(square).Min)
			}
		}
	}
	if s.unfit != nil {
		drawBed(dst, g, *s.unfit, gfx.Fade(blood, 0.5), blood)
		outlined.Bold().Aligned(gfx.Middle).Label(dst, "×", g.square(s.unfit.Square(s.unfit.Length/2)))
	}
	if s.game != nil {
		drawLastPounce(dst, s, g)
	}
}

// drawLastPounce keeps the computer's latest shot easy to find.
func drawLastPounce(dst *ebiten.Image, s *stage, g grid) {
	shot, ok := s.lastShot(battle.Computer)
	if !ok {
		return
	}
	r, age := g.square(shot.Square), s.shotAge(battle.Computer, shot.Square)
	gfx.Frame(dst, r.Inset(-gfx.Round(8*(1-gfx.EaseOut(gfx.Progress(age, 12))))), blood)
	if age < 20 {
		gfx.Pose{Centred: true, Scale: 2, Tint: gfx.Ghost(gfx.Progress(20-age, 10))}.Draw(dst, "sheep/paw", 0, gfx.Centre(r))
	}
}

// drawBed fills an animal's squares, and draws a line round them.
func drawBed(dst *ebiten.Image, g grid, a battle.Animal, fill, line gfx.Colour) {
	var bed gfx.Batch
	for square := range a.Squares() {
		bed.Fill(g.square(square), fill)
	}
	for edge := range g.border(a.Covers, 1) {
		bed.Fill(edge, line)
	}
	bed.Draw(dst, nil)
}

// drawCover shows a field as the side that shoots at it knows it.
func drawCover(dst *ebiten.Image, s *stage, g grid, shooter battle.Side) {
	seen, hunted := s.game.View(shooter), herds[shooter.Other()]
	// Only the end of the game may look at the animals that are not found.
	shown := seen.Found
	if s.game.Over() {
		shown = s.game.Target(shooter).Flock()
	}
	for square := range battle.Squares() {
		if _, there := shown.At(square); !there && seen.At(square) != battle.Barred {
			drawBush(dst, s, g.square(square), square, seen.At(square), shooter)
		}
	}
	for i, animal := range shown {
		switch {
		case animal.Length == 0:
		case seen.Alive(i):
			drawBed(dst, g, animal, gfx.RGB(0x8c1f36), blood)
			drawAnimal(dst, gfx.Pose{}, g, hunted.kind, i, animal, s.tick/12%2, munching)
		default:
			if shooter == battle.Player {
				drawBed(dst, g, animal, moonlight, gfx.Mix(moonlight, gfx.White, 0.3))
			}
			jolted := grid{g.origin.Add(hop(s.tick - s.fellAt[shooter][i]).Mul(2)), g.cell}
			drawAnimal(dst, gfx.Pose{}, jolted, hunted.kind, i, animal, foundFrame, dazed)
		}
	}
}

func drawSight(dst *ebiten.Image, s *stage, g grid) {
	if !s.ctx.Watched() && !s.game.Over() {
		gfx.Pose{Centred: true}.Draw(dst, "sheep/sight", 0, gfx.Centre(g.square(s.aim)))
	}
}

func drawBush(dst *ebiten.Image, s *stage, r image.Rectangle, square battle.Square, mark battle.Mark, shooter battle.Side) {
	const shaking, falling = 9, 12
	// A breeze crosses the forest from corner to corner.
	frame := (square.X*7+square.Y*square.Y*5+square.X*square.Y)%3*2 + (s.tick/9+400-square.X-square.Y)/5%4/3
	age, cover := s.shotAge(shooter, square), herds[shooter.Other()].cover
	switch {
	case mark == battle.Unknown:
		gfx.Sprite(dst, cover, frame, r.Min)
	case mark != battle.Missed:
		gfx.Sprite(dst, "sheep/fur", s.tick/20, r.Min.Add(hop(age)))
	case age < shaking:
		gfx.Sprite(dst, cover, frame, r.Min.Add(image.Pt(age/2%2*4-2, 0)))
	case age < shaking+falling:
		fallen := gfx.Progress(age-shaking, falling)
		gfx.Sprite(gfx.Clip(dst, r), cover, frame, r.Min.Add(image.Pt(0, gfx.Round(cell*fallen*fallen))))
	}
}
