package sheep

import (
	"cmp"
	"fmt"
	"image"
	"iter"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// longAgo is the tick of whatever happened before the scene opened.
const longAgo = -1 << 20

// stage is a game as it is shown: the state, and when each part of it came
// about. Play, the preview and replays all put their moves through it.
type stage struct {
	ctx     *engine.Context
	against opponent
	boss    string // who pounces, if not that opponent
	herd    herd   // the animals that are in plain view
	flock   battle.Flock
	match   *match       // nil while the sheep are being placed
	game    *battle.Game // its state

	showcase bool // a preview, which looks its best whatever view the player prefers
	hiding   bool // one of the flock is selected, to be moved
	staged   bool // the winners have the screen
	selected int
	unfit    *battle.Animal // where a dragged sheep cannot go
	aim      battle.Square
	mind     *fuzzy.Thought // the computer's next shot, while that is on show
	news     []string       // the latest last

	tick    int
	movedAt [battle.Animals]int
	shotAt  [2]map[battle.Square]int // by who shot
	fellAt  [2][battle.Animals]int   // likewise
	lastAt  int
	shake   int
	struck  battle.Side
	bits    gfx.Particles
}

func newStage(ctx *engine.Context, against opponent, flock battle.Flock) *stage {
	s := &stage{ctx: ctx, against: against, herd: herds[battle.Player], hiding: true, flock: flock, aim: battle.Square{X: 4, Y: 4}, lastAt: longAgo}
	for i := range battle.Animals {
		s.movedAt[i], s.fellAt[0][i], s.fellAt[1][i] = longAgo, longAgo, longAgo
	}
	s.shotAt = [2]map[battle.Square]int{{}, {}}
	return s
}

// view is one way of showing a stage.
type view interface {
	layout() *layout
	theme() *ui.Theme
	draw(dst *ebiten.Image, s *stage)
	// burst adds the view's own effects to a shot.
	burst(s *stage, shot battle.Shot)
}

var views = []view{pasture{}, classic{}}

func (s *stage) view() view {
	if s.showcase {
		return pasture{}
	}
	return views[s.ctx.Chosen(viewOption)]
}

func (s *stage) begin(m *match) { s.match, s.game, s.lastAt, s.hiding = m, m.State.Game, s.tick, false }

func (s *stage) update() {
	s.tick++
	s.shake = max(s.shake-1, 0)
	s.bits.Update()
}

func (s *stage) say(news string) { s.news = append(s.news[max(len(s.news)-20, 0):], news) }

// shotAge is the ticks since a side shot at a square.
func (s *stage) shotAge(side battle.Side, at battle.Square) int {
	if tick, ok := s.shotAt[side][at]; ok {
		return s.tick - tick
	}
	return -longAgo
}

// lastShot is a side's latest.
func (s *stage) lastShot(side battle.Side) (shot battle.Shot, ok bool) {
	shots := s.game.Shots()
	for i := len(shots) - 1; i >= 0 && !ok; i-- {
		shot, ok = shots[i], shots[i].Side == side
	}
	return shot, ok
}

// land shows a shot, in picture, sound and words.
func (s *stage) land(shot battle.Shot) {
	s.shotAt[shot.Side][shot.Square], s.lastAt = s.tick, s.tick
	if shot.Outcome == battle.Kill {
		s.fellAt[shot.Side][shot.Animal] = s.tick
		if s.ctx.Settings().Shaking {
			s.shake, s.struck = 14, shot.Side.Other()
		}
	}
	cue, news := s.report(shot)
	s.ctx.Sound.PlayWith(cue, audio.Tone{Pan: 0.25 - 0.5*float64(shot.Side)})
	s.say(news)
	s.view().burst(s, shot)
}

func (s *stage) foe() string { return cmp.Or(s.boss, s.against.String()) }

// report never names a wolf that was only hit: the player could not know it.
func (s *stage) report(shot battle.Shot) (cue, news string) {
	sheep, wolf := battle.SheepNames[shot.Animal], battle.WolfNames[shot.Animal]
	foe := s.foe()
	switch mine := shot.Side == battle.Player; {
	case mine && shot.Outcome == battle.Miss:
		return cuePlayerMisses, fmt.Sprintf("You shoot at %s: only leaves.", shot.Square)
	case mine && shot.Outcome == battle.Hit:
		return cueHit, fmt.Sprintf("You shoot at %s: a hit!", shot.Square)
	case mine:
		return cueWolfDies, fmt.Sprintf("You found %s!", wolf)
	case shot.Outcome == battle.Miss:
		return cueWolvesMiss, fmt.Sprintf("%s pounces on %s: only grass.", foe, shot.Square)
	case shot.Outcome == battle.Hit:
		return cueHit, fmt.Sprintf("%s nips %s at %s!", foe, sheep, shot.Square)
	default:
		return cueSheepDies, fmt.Sprintf("%s got %s!", foe, sheep)
	}
}

// grid is ten by ten squares on the screen.
type grid struct{ origin, cell image.Point }

func (g grid) area() image.Rectangle {
	return image.Rectangle{Min: g.origin, Max: g.origin.Add(g.cell.Mul(battle.Size))}
}

func (g grid) square(at battle.Square) image.Rectangle {
	return gfx.Box(g.origin.X+at.X*g.cell.X, g.origin.Y+at.Y*g.cell.Y, g.cell.X, g.cell.Y)
}

func (g grid) animal(a battle.Animal) image.Rectangle { return g.square(a.At).Union(g.square(a.End())) }

// border yields the strips, so many pixels thick, that lie just outside some squares.
func (g grid) border(holds func(battle.Square) bool, thick int) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for square := range battle.Squares() {
			if !holds(square) {
				continue
			}
			for _, way := range neighbours {
				next := square.Add(way.X, way.Y)
				if holds(next) {
					continue
				}
				along := image.Pt(way.Y*way.Y, way.X*way.X).Mul(thick)
				beside := image.Rectangle{Min: g.square(next).Min.Sub(along), Max: g.square(next).Max.Add(along)}
				if !yield(g.square(square).Inset(-thick).Intersect(beside)) {
					return
				}
			}
		}
	}
}

// neighbours go clockwise from the top.
var neighbours = []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// nearest is the square under a point, or the closest one to a point outside.
func (g grid) nearest(p image.Point) battle.Square {
	p = p.Sub(g.origin)
	return inGrid(p.X/g.cell.X, p.Y/g.cell.Y)
}

func inGrid(x, y int) battle.Square {
	return battle.Square{X: min(max(x, 0), battle.Size-1), Y: min(max(y, 0), battle.Size-1)}
}

// layout is where a view has the things that can be pointed at.
type layout struct {
	sheep, wolves grid
	menu, result  image.Rectangle
	// The placing gadgets.
	up, down, left, right, turn, rand, okay image.Rectangle
	names                                   [battle.Animals]image.Rectangle
}
