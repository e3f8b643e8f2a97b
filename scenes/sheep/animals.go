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

const shornFrame = 2

func headSprite(kind string, i int) string { return "sheep/" + kind + "-head-" + strconv.Itoa(i) }

func drawAnimal(dst *ebiten.Image, pose gfx.Pose, g grid, kind string, i int, a battle.Animal, frame, mood int) {
	way := "-across-"
	if a.Down {
		way = "-down-"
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
	if s.game == nil {
		r := g.animal(s.flock[s.selected])
		gfx.Rounded(dst, r, gfx.Fade(gfx.White, 0.6+0.15*gfx.Wave(s.tick, 70)))
		gfx.Frame(dst, r, gfx.White)
		gfx.Frame(dst, r.Inset(-1), gfx.Ink)
	}
	for i, sheep := range s.flock {
		age, frame := s.tick-s.movedAt[i], (s.tick/34+i)%2
		for square := range sheep.Squares() {
			age = min(age, s.shotAge(battle.Computer, square))
		}
		if !seen.Alive(i) {
			frame = shornFrame
		}
		jolted := grid{g.origin.Add(hop(age)), g.cell}
		drawAnimal(dst, gfx.Pose{}, jolted, "sheep", i, sheep, frame, sheepMood(s, i, seen))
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
		gfx.Rounded(dst, g.animal(*s.unfit), gfx.Fade(gfx.RGB(0xd13a3c), 0.5))
		outlined.Bold().Aligned(gfx.Middle).Label(dst, "×", g.animal(*s.unfit))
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
	gfx.Frame(dst, r.Inset(-gfx.Round(8*(1-gfx.EaseOut(gfx.Progress(age, 12))))), gfx.RGB(0xd13a3c))
	if age < 20 {
		gfx.Pose{Centred: true, Scale: 2, Tint: gfx.Ghost(gfx.Progress(20-age, 10))}.Draw(dst, "sheep/paw", 0, gfx.Centre(r))
	}
}

func drawForest(dst *ebiten.Image, s *stage, g grid, seen battle.View) {
	// Only the end of the game may look at the wolves that are not found.
	shown := seen.Found
	if s.game.Over() {
		shown = s.game.Wolves()
	}
	for square := range battle.Squares() {
		if _, wolfThere := shown.At(square); !wolfThere {
			drawBush(dst, s, g.square(square), square, seen.At(square))
		}
	}
	for i, wolf := range shown {
		switch {
		case wolf.Length == 0:
		case seen.Alive(i):
			gfx.Rounded(dst, g.animal(wolf), gfx.RGB(0x8c1f36))
			drawAnimal(dst, gfx.Pose{}, g, "wolf", i, wolf, s.tick/12, munching)
		default:
			gfx.Rounded(dst, g.animal(wolf), gfx.RGB(0x505486))
			gfx.Rounded(dst, g.animal(wolf).Inset(1), gfx.Black)
			jolted := grid{g.origin.Add(hop(s.tick - s.fellAt[battle.Player][i]).Mul(2)), g.cell}
			drawAnimal(dst, gfx.Pose{}, jolted, "wolf", i, wolf, 0, dazed)
		}
	}
	if !s.ctx.Watched() && !s.game.Over() {
		gfx.Pose{Centred: true}.Draw(dst, "sheep/sight", 0, gfx.Centre(g.square(s.aim)))
	}
}

func drawBush(dst *ebiten.Image, s *stage, r image.Rectangle, square battle.Square, mark battle.Mark) {
	const shaking, falling = 9, 12
	// A breeze crosses the forest from corner to corner.
	frame := (square.X*7+square.Y*square.Y*5+square.X*square.Y)%3*2 + (s.tick/9+400-square.X-square.Y)/5%4/3
	age := s.shotAge(battle.Player, square)
	switch {
	case mark == battle.Unknown:
		gfx.Sprite(dst, "sheep/bush", frame, r.Min)
	case mark != battle.Missed:
		gfx.Sprite(dst, "sheep/fur", s.tick/20, r.Min.Add(hop(age)))
	case age < shaking:
		gfx.Sprite(dst, "sheep/bush", frame, r.Min.Add(image.Pt(age/2%2*4-2, 0)))
	case age < shaking+falling:
		fallen := gfx.Progress(age-shaking, falling)
		gfx.Sprite(gfx.Clip(dst, r), "sheep/bush", frame, r.Min.Add(image.Pt(0, gfx.Round(cell*fallen*fallen))))
	}
}
