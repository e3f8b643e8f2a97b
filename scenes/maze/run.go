package maze

import (
	"fmt"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/job"
	"coverdisk/engine/replay"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/course"
	"coverdisk/scenes/maze/walk"
	"coverdisk/scenes/shell"
)

// scoredRun is the main game, as an outing.
type scoredRun struct {
	ctx  *engine.Context
	run  *course.Run
	tape walk.Tape
	slow bool // some of it was played at less than full speed
}

func playRun(ctx *engine.Context, run *course.Run, tape walk.Tape, slow bool) engine.Scene {
	return newPlay(ctx, &scoredRun{ctx, run, tape, slow})
}

// stageOf shows a run's present maze, or the next if that one has been escaped.
func stageOf(ctx *engine.Context, run *course.Run) *stage {
	if run.Attempt.Escaped() {
		run.Next()
	}
	_, banked := run.Score()
	return newStage(ctx, run.Attempt, run.MazeSeed(), billing{fmt.Sprint("Maze ", run.Stage+1), run.Stage + 1, banked})
}

func (r *scoredRun) enter() *stage { return stageOf(r.ctx, r.run) }

func (r *scoredRun) goesOn() bool { return r.run.Attempt.Escaped() }

func (r *scoredRun) note(m walk.Move) bool {
	r.tape, r.slow = append(r.tape, m), r.slow || r.ctx.Settings().Speed < 100
	if r.run.Attempt.Escaped() {
		if rank := slices.Index(medalMazes[:], r.run.Stage+1); rank >= 0 {
			r.ctx.Award(engine.Rank(rank))
		}
	}
	if r.run.Attempt.Over() && !r.ctx.Challenged() {
		r.keep()
	}
	return len(r.tape) < walk.MaxTicks
}

func (r *scoredRun) score() store.Score {
	escaped, spare := r.run.Score()
	return store.Score{Value: int64(escaped), Tie: int64(spare), Detail: clock(spare) + " to spare", Slow: r.slow}
}

func (r *scoredRun) conclude(s *stage) shell.Result {
	if !r.ctx.Challenged() {
		saveFile.Save(r.ctx.Saves(), save{})
	}
	_, headline, line := s.verdict()
	result := shell.Result{Title: "The run is over", Headline: headline, Lines: []string{line},
		Score: r.score(), Replay: recordingOf(r.run.Seed, r.tape), Again: func() engine.Scene { return newRun(r.ctx) }}
	if result.Score.Value > 0 {
		result.Table, result.Headline = &runTable, runTable.Format(result.Score.Value)
		result.Lines = []string{"Escaped with " + result.Score.Detail + " in all."}
		if !s.attempt.Escaped() {
			result.Lines = append(result.Lines, line)
		}
	}
	return result
}

// abandon keeps the run to be continued. A challenge cannot be, so it keeps its score.
func (r *scoredRun) abandon() {
	if r.ctx.Challenged() {
		r.record()
	} else {
		r.keep()
	}
}

func (r *scoredRun) record() {
	if score := r.score(); score.Value > 0 {
		r.ctx.Record(runTable, score, recordingOf(r.run.Seed, r.tape))
	}
}

// save is the run that a profile has left unfinished, if any.
type save struct {
	Run     *replay.Replay `json:"run,omitempty"`
	Escaped int            `json:"escaped,omitempty"` // for the title page, which does not play it through
	Slow    bool           `json:"slow,omitempty"`
}

var saveFile = store.File[save]{Name: "save.json", Version: 1, Check: func(s *save) (err error) {
	if s.Run != nil {
		_, err = unpack(s.Run)
	}
	return err
}}

func (r *scoredRun) keep() {
	if len(r.tape) > 0 {
		saveFile.Save(r.ctx.Saves(), save{recordingOf(r.run.Seed, r.tape), int(r.score().Value), r.slow})
	}
}

// runEntries are the title page's ways into a run.
func runEntries(ctx *engine.Context) []engine.Entry {
	start := func() { shell.Play(ctx, newRun(ctx)) }
	fresh := engine.Entry{Label: "Play", Tip: "A run of ever larger mazes, until the time runs out in one", Do: start}
	saved := saveFile.Load(ctx.Saves())
	if saved.Run == nil {
		return []engine.Entry{fresh}
	}
	soFar := ui.Count(saved.Escaped, "maze", "mazes") + " escaped"
	fresh.Label, fresh.Do = "New run", func() {
		shell.Ask(ctx, "New run", "Your unfinished run ends here, with "+soFar+" as its score.", "New run", func() {
			restore(ctx, saved, func(old *scoredRun) {
				old.record()
				saveFile.Save(ctx.Saves(), save{})
				start()
			})
		})
	}
	return []engine.Entry{{Label: "Continue", Tip: "Go on with your run: " + soFar, Do: func() {
		restore(ctx, saved, func(old *scoredRun) { shell.Play(ctx, newPlay(ctx, old)) })
	}}, fresh}
}

// restore plays a saved run through, in the background.
func restore(ctx *engine.Context, saved save, then func(*scoredRun)) {
	ctx.Push(shell.Wait(ctx, "Retracing your steps", func(job.Work) (*scoredRun, error) {
		run, tape, err := playThrough(saved.Run)
		return &scoredRun{ctx, run, tape, saved.Slow}, err
	}, func(old *scoredRun, err error) {
		if err != nil {
			shell.Ask(ctx, "Cannot go on with that run", "The saved run is damaged: "+err.Error()+".", "Discard it", func() { saveFile.Save(ctx.Saves(), save{}) })
			return
		}
		then(old)
	}))
}
