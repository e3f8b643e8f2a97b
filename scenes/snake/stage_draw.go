package snake

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/rules"
)

var field = gfx.Box(24, 32, level.MaxWidth*cell, level.MaxHeight*cell)

// pose is the first of two frames in a crowd's sprite.
type pose int

const (
	standing pose = 2 * iota
	waving
	panicking
	winded
	poses
)

// figure draws one of a crowd, standing in the cell about a point.
func figure(dst *ebiten.Image, crowd string, member int, p pose, frame int, at image.Point) {
	gfx.Pose{Centred: true}.Draw(dst, "snake/"+crowd, member*int(poses)+int(p)+frame%2, at)
}

func (s *stage) land() land {
	size := s.game.Screen.Size.Mul(cell)
	return land{s.game.Screen, gfx.Centred(field, size.X, size.Y).Min}
}

func (s *stage) middle(c image.Point) image.Point {
	return s.land().origin.Add(c.Mul(cell)).Add(image.Pt(cell/2, cell/2))
}

func (s *stage) crowd() string { return cmp.Or(s.charm.crowd, sceneries[s.game.Screen.Look].crowd) }

func (s *stage) draw(dst *ebiten.Image) {
	l := s.land()
	drawBorder(dst)
	l.drawSurround(dst, &s.batch)
	if s.dead() && s.ctx.Settings().Shaking {
		gfx.Fill(dst, l.bounds(), gfx.Ink)
		l.origin = l.origin.Add(gfx.Shake(14 - s.halted))
	}
	l.draw(gfx.Clip(dst, s.land().bounds()), &s.batch, s.tick)
	for _, p := range s.game.People {
		s.drawPerson(dst, p)
	}
	if s.doomed != nil {
		s.drawPerson(dst, *s.doomed)
	}
	s.serpent().draw(dst, &s.batch)
	l.drawWeather(dst, &s.batch, s.tick)
	s.crumbs.Draw(dst, s.ctx.Fraction())
	if age := s.tick - s.scored; age < 30 && len(s.meals) > 0 {
		at := s.middle(s.game.Body[min(s.game.Steps-s.meals[len(s.meals)-1], len(s.game.Body)-1)])
		gfx.Pen{Colour: gfx.White, Outline: gfx.Ink, Align: gfx.Middle}.Bold().Write(dst, "+10", at.X, at.Y-16-gfx.Round(10*gfx.EaseOut(gfx.Progress(age, 30))))
	}
	s.drawPanel(dst)
	if s.charm.greenScreen {
		greenScreen(dst)
	}
}

func (s *stage) progress() float64 {
	return gfx.Clamp((float64(s.glided) - float64(s.stride)*(1-s.ctx.Fraction())) / wholeCell)
}

func (s *stage) drawPerson(dst *ebiten.Image, p rules.Person) {
	m, beat := s.folk[p.ID], s.tick+gfx.Scatter(p.ID, 0)
	at := gfx.Between(s.middle(m.from), s.middle(p.At), gfx.Clamp((float64(s.game.Steps-m.movedAt)+s.progress())/rules.Stride))
	if sceneries[s.game.Screen.Look].dark {
		gfx.Pose{Centred: true, Glow: true}.Draw(dst, "snake/lantern", 0, at.Add(image.Pt(0, 2)))
	}
	switch {
	case s.dead(): // they cheer
		figure(dst, s.crowd(), p.ID, waving, beat/6, at.Sub(image.Pt(0, gfx.Round(4*gfx.Arc(float64(beat%20)/20)))))
	case m.winded && at == s.middle(p.At):
		figure(dst, s.crowd(), p.ID, winded, beat/9, at)
	case m.panicked > 0:
		age := s.tick - m.panicked
		figure(dst, s.crowd(), p.ID, panicking, beat/5, at.Sub(image.Pt(0, gfx.Round(5*gfx.Arc(gfx.Progress(age, 14))))))
		if age < 30 {
			gfx.Sprite(dst, "snake/alarm", 0, at.Add(image.Pt(5, -18)))
		}
	case beat%200 < 110:
		figure(dst, s.crowd(), p.ID, waving, beat/10, at)
	default:
		figure(dst, s.crowd(), p.ID, standing, beat/30, at)
	}
}

func (s *stage) serpent() serpent {
	g := s.game
	chain, lag := g.Body, 1-s.progress()
	length := float64(len(chain)-1) - lag
	if s.tailFrom != chain[len(chain)-1] {
		chain, length = append(slices.Clone(chain), s.tailFrom), float64(len(chain)-1)
	}
	// The head looks round as soon as a turn is pressed.
	body := serpent{charm: s.charm, length: length + 0.25, heading: g.Heading.Turned(s.queue.Peek()), tick: s.tick}
	body.spine = func(behind float64) (x, y float64) { return s.along(chain, lag+behind, gfx.Clamp(behind)) }
	for _, step := range s.meals {
		if behind := float64(g.Steps-step) - lag; behind > 0 {
			body.bulges = append(body.bulges, behind)
		}
	}
	switch {
	case s.dead():
		body.face, body.heading = dazed, g.Heading
	case s.doomed != nil || slices.ContainsFunc(g.People, func(p rules.Person) bool { return s.moving && p.At == g.Body[0].Add(body.heading.Step()) }):
		body.face = gaping
	}
	return body
}

// along is the place so many cells down a chain of them. Corners are rounded
// by bend, which is 0 at the head, since its next turn is not known yet.
func (s *stage) along(chain []image.Point, distance, bend float64) (x, y float64) {
	i := min(int(math.Round(distance)), len(chain)-1)
	t := distance - float64(i) // from -0.5 to 0.5
	// The steps to the neighbours; an end carries straight on.
	ahead, back := chain[max(i-1, 0)].Sub(chain[i]), chain[min(i+1, len(chain)-1)].Sub(chain[i])
	if i == 0 {
		ahead = back.Mul(-1)
	} else if i == len(chain)-1 {
		back = ahead.Mul(-1)
	}
	a := gfx.Lerp(max(-t, 0), (0.5-t)*(0.5-t)/2, bend)
	b := gfx.Lerp(max(t, 0), (0.5+t)*(0.5+t)/2, bend)
	if ahead == back.Mul(-1) {
		a, b = 0, t
	}
	at := s.middle(chain[i])
	return float64(at.X) + cell*(a*float64(ahead.X)+b*float64(back.X)), float64(at.Y) + cell*(a*float64(ahead.Y)+b*float64(back.Y))
}

// headingOf is the way nearest to a direction.
func headingOf(dx, dy float64) steer.Heading {
	return steer.Heading(int(math.Round(math.Atan2(dy, dx)/(math.Pi/2)))+1) & 3
}
