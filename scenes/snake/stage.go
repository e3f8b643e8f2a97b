package snake

import (
	"image"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/rules"
)

// Speeds are in these parts of a cell a tick.
const (
	wholeCell = 240
	lapFaster = 8
	topSpeed  = 80
)

var speeds = []int{22, 30, 42} // 5.5, 7.5 and 10.5 cells a second

// interlude is how many ticks a death or a cleared screen holds the stage.
const interlude = 90

// stage is a game in motion, whoever is steering. The rules are always at the
// cell that the head is gliding into, so a turn pressed on the way is made the
// moment it arrives.
type stage struct {
	ctx   *engine.Context
	match *match
	game  game
	charm charm
	queue steer.Queue

	moving   bool
	glided   int         // parts of a cell
	stride   int         // those of them in the last tick
	tailFrom image.Point // the cell that the tail is leaving, or its own
	meals    []int       // the step at which each bulge was swallowed
	doomed   *rules.Person
	folk     [level.MaxPeople]manner
	ending   rules.Event // what halted the game
	cause    string      // of a death, in words
	halted   int         // ticks since

	tick    int
	entered int // the tick at which this screen began
	scored  int // and that of the last meal
	crumbs  gfx.Particles
	batch   gfx.Batch
}

// manner is how one of the people is seen to behave.
type manner struct {
	from     image.Point
	movedAt  int // the snake's step
	panicked int // the tick since which, or 0
	winded   bool
	came     int // the tick
}

func newStage(ctx *engine.Context, m *match, charm charm) *stage {
	m.State.Resume()
	s := &stage{ctx: ctx, match: m, game: m.State, charm: charm, scored: -interlude}
	s.rest()
	return s
}

// rest lays the snake at its start, to wait.
func (s *stage) rest() {
	s.moving, s.glided, s.halted, s.meals, s.doomed, s.queue = false, wholeCell, 0, nil, nil, steer.Queue{}
	s.tailFrom = s.game.Body[len(s.game.Body)-1]
	for _, p := range s.game.People {
		s.folk[p.ID] = manner{from: p.At}
	}
}

// resume goes on to the next life or screen.
func (s *stage) resume() {
	if s.ending == rules.Cleared {
		s.entered = s.tick
	}
	s.game.Resume()
	s.rest()
}

func (s *stage) setOff() {
	s.moving = true
	s.ctx.Sound.Play(cueGo)
}

// update is one tick. When the head reaches a cell, the snake's seat is asked for the next.
func (s *stage) update() {
	s.tick, s.stride = s.tick+1, 0
	s.crumbs.Update()
	if s.game.Halted() {
		s.halted++
	}
	if !s.moving {
		return
	}
	if s.glided >= wholeCell && !s.game.Halted() && !s.match.Over() {
		s.glided -= wholeCell
		s.step()
	}
	if s.glided < wholeCell {
		s.stride = min(speeds[s.game.speed]+lapFaster*s.game.Lap(), topSpeed)
		s.glided += s.stride
	}
	if s.doomed != nil && (s.glided >= wholeCell/2 || s.game.Halted() && s.ending != rules.Cleared) {
		s.swallow()
	}
	if s.charm.glitter && s.tick%5 == 0 {
		s.crumbs.Emit(&glitter, s.middle(s.game.Body[s.tick/5%len(s.game.Body)]))
	}
}

func (s *stage) step() {
	g := s.game
	before, tail := slices.Clone(g.People), g.Body[len(g.Body)-1]
	s.ending = s.match.Step()
	switch s.ending {
	case rules.HitWall, rules.BitSelf:
		s.glided = wholeCell
		s.mourn()
		return
	case rules.Ate, rules.Cleared:
		s.doomed = &before[slices.IndexFunc(before, func(p rules.Person) bool { return p.At == g.Body[0] })]
		s.meals = append(s.meals, g.Steps)
	}
	s.tailFrom = tail
	s.meals = slices.DeleteFunc(s.meals, func(step int) bool { return g.Steps-step > len(g.Body) })
	for _, p := range g.People {
		s.observe(p, before[slices.IndexFunc(before, func(was rules.Person) bool { return was.ID == p.ID })].At)
	}
}

// observe notes what someone has just done, and gives it a voice.
func (s *stage) observe(p rules.Person, was image.Point) {
	m, voice := &s.folk[p.ID], s.toneAt(p.At, float64(p.ID*5%9-4))
	if was != p.At {
		m.from, m.movedAt = was, s.game.Steps
	}
	if p.Winded() && !m.winded {
		s.ctx.Sound.PlayWith(cuePuff, voice)
	}
	m.winded = p.Winded()
	switch gap := steer.Distance(p.At, s.game.Body[0]); {
	case gap > rules.Alarm+2:
		m.panicked = 0
	case gap <= rules.Alarm && m.panicked == 0:
		m.panicked = s.tick
		s.ctx.Sound.PlayWith(cuePanic, voice)
	}
}

func (s *stage) toneAt(at image.Point, pitch float64) audio.Tone {
	return audio.Tone{Pitch: pitch, Pan: float64(s.middle(at).X)/gfx.Width - 0.5}
}

var (
	gulp     = gfx.Burst{Count: 12, Speed: 1.7, Lift: 0.8, Gravity: 0.1, Life: 28, Colours: []gfx.Colour{gfx.White, gfx.RGB(0xfad648), gfx.RGB(0x62a8f0), gfx.RGB(0xf56e52)}}
	confetti = gfx.Burst{Count: 80, Speed: 4, Lift: 1.5, Gravity: 0.07, Drag: 0.04, Life: 90, Colours: gulp.Colours}
	stars    = gfx.Burst{Count: 10, Speed: 2.4, Drag: 0.08, Life: 36, Sprite: "snake/star"}
	glitter  = gfx.Burst{Count: 1, Speed: 0.6, Lift: 0.3, Life: 30, Sprite: "snake/star"}
)

// swallow shows a meal, once the head has closed on it.
func (s *stage) swallow() {
	at, eaten := s.doomed.At, len(s.game.Screen.People)-len(s.game.People)
	s.doomed, s.scored = nil, s.tick
	s.crumbs.Emit(&gulp, s.middle(at))
	s.ctx.Sound.PlayWith(cueEat, s.toneAt(at, 8*float64(eaten)/float64(len(s.game.Screen.People))))
	if len(s.game.People) == 0 {
		s.crumbs.Emit(&confetti, s.middle(at))
		s.ctx.Sound.Play(cueClear)
	}
}

func (s *stage) mourn() {
	g := s.game
	ahead, burst, cue := g.Body[0].Add(g.Heading.Step()), &stars, cueBump
	if s.cause = "Bonk!"; s.ending == rules.BitSelf {
		s.cause, cue = "You bit yourself!", cueBite
	} else if g.Screen.Tiles.At(ahead) == level.Water {
		s.cause, cue = "You fell in!", cueSplash
		burst = &gfx.Burst{Count: 30, Speed: 1.8, Lift: 1.6, Gravity: 0.13, Life: 36, Colours: []gfx.Colour{gfx.White, sceneries[g.Screen.Look].splash}}
	}
	s.crumbs.Emit(burst, s.middle(g.Body[0]).Add(g.Heading.Step().Mul(cell*3/4)))
	s.ctx.Sound.PlayWith(cue, s.toneAt(ahead, 0))
}

// dead reports whether the snake lies dazed.
func (s *stage) dead() bool { return s.game.Halted() && s.ending != rules.Cleared }

// peopleLeft counts someone who is about to be swallowed.
func (s *stage) peopleLeft() int {
	if s.doomed != nil {
		return len(s.game.People) + 1
	}
	return len(s.game.People)
}
