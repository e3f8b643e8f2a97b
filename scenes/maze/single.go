package maze

import (
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/course"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/walk"
	"coverdisk/scenes/shell"
)

// single is one maze for its own sake, as an outing.
type single struct {
	stage *stage
	again func() engine.Scene
}

func (o *single) enter() *stage       { return o.stage }
func (o *single) note(walk.Move) bool { return true }
func (o *single) goesOn() bool        { return false }
func (o *single) abandon()            {}

func (o *single) conclude(s *stage) shell.Result {
	title, headline, line := s.verdict()
	return shell.Result{Title: title, Headline: headline, Lines: []string{line, "Only a run counts for scores and medals."}, Again: o.again}
}

func playPlan(ctx *engine.Context, p *plan.Plan) engine.Scene {
	return playOne(ctx, p.Size().X*p.Size().Y, func(uint64) *plan.Plan { return p })
}

// quickCells is the size of a maze that is ready within a frame or two.
const quickCells = 64 * 64

// playOne plays a maze of so many cells, with new ends each time.
func playOne(ctx *engine.Context, cells int, planFor func(seed uint64) *plan.Plan) engine.Scene {
	seed := ctx.Seed()
	job := job.Go(func(job.Work) (*walk.Attempt, error) {
		if cells > course.Largest*course.Largest {
			debug.FreeOSMemory() // the file's text, before the maze takes twice as much again
		}
		return course.Enter(planFor(seed), seed), nil
	})
	begin := func() engine.Scene {
		a, _ := job.Result() // it cannot fail
		again := func() engine.Scene { return playOne(ctx, cells, planFor) }
		return newPlay(ctx, &single{newStage(ctx, a, seed, billing{name: a.Maze.Title}), again})
	}
	if cells <= quickCells {
		return begin()
	}
	return &pouring{ctx: ctx, job: job, begin: begin, projector: sharedProjector()}
}

// pouring stands in for a large maze until it is ready.
type pouring struct {
	ctx       *engine.Context
	job       *job.Job[*walk.Attempt]
	begin     func() engine.Scene
	projector *projector // held, so that its textures load meanwhile
	tick      int
}

func (p *pouring) Update() {
	if p.tick++; p.job.Done() {
		p.ctx.Replace(p.begin)
	}
}

func (p *pouring) Draw(dst *ebiten.Image) {
	dst.Fill(gfx.Black)
	if r := gfx.Centred(gfx.Canvas, 220, 13); p.tick > 10 {
		ui.CPC.Heading().Aligned(gfx.Middle).Write(dst, "Pouring the concrete", gfx.Width/2, r.Min.Y-18)
		ui.CPC.Bar(dst, r, float64(p.tick%90)/90)
	}
}
