package culture

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"coverdisk/scenes/life/universe"
)

// A job is one step.
type job struct {
	from        Frame
	generations uint64
	exact       bool // a part of the step is of no use
}

type result struct {
	Frame
	bytes int64
	err   error
}

// A task is work on another goroutine. If it panics, so does the game loop when
// it collects the answer, since only there can the field still be saved.
type task[T any] struct {
	stop   context.CancelFunc
	done   chan struct{}
	answer T
	crash  error
}

func spawn[T any](work func(context.Context) T) *task[T] {
	ctx, stop := context.WithCancel(context.Background())
	t := &task[T]{stop: stop, done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer stop()
		defer func() {
			if cause := recover(); cause != nil {
				t.crash = fmt.Errorf("%v\n%s", cause, debug.Stack())
			}
		}()
		t.answer = work(ctx)
	}()
	return t
}

func (t *task[T]) finished() bool {
	select {
	case <-t.done:
		if t.crash != nil {
			panic(t.crash)
		}
		return true
	default:
		return false
	}
}

// runner takes one step at a time. A small one is done on the spot, so that it
// shows on the next frame and a seed repeats; any other goes to a goroutine.
type runner struct {
	memory int64
	ticks  int
	ready  *result
	task   *task[result] // the last one begun, perhaps cancelled and unwinding
	wanted bool
	bench  *bench
}

func (r *runner) busy() bool { return r.wanted || r.ready != nil }

func (r *runner) cancel() {
	if r.task != nil {
		r.task.stop()
	}
	r.wanted, r.ready, r.ticks = false, nil, 0
}

// small is a step of at most about a millisecond.
func (j job) small() bool {
	return j.generations == 0 || j.generations <= 64 && j.from.Pattern.BlockCount() <= 150
}

func (r *runner) start(j job) {
	if j.small() {
		done := (&bench{memory: r.memory}).run(context.Background(), j)
		r.ready = &done
		return
	}
	if r.bench == nil || r.bench.memory != r.memory {
		r.bench = &bench{memory: r.memory}
	}
	before, bench := r.task, r.bench
	r.wanted = true
	r.task = spawn(func(ctx context.Context) result {
		if before != nil {
			<-before.done // the bench is its until then
		}
		return bench.run(ctx, j)
	})
}

func (r *runner) poll() (done result, ok bool) {
	switch {
	case r.ready != nil:
		done = *r.ready
	case !r.wanted:
		return done, false
	case r.task.finished():
		done = r.task.answer
	default:
		r.ticks++
		return done, false
	}
	r.cancel()
	return done, true
}

// A bench keeps a universe from step to step, with all that it has learnt.
type bench struct {
	memory   int64
	universe *universe.Universe
	holds    Frame
	progress func(done uint64)
}

// glimpse is how long a step runs before it shows as much as it has done.
const glimpse = 250 * time.Millisecond

func (b *bench) run(ctx context.Context, j job) result {
	if b.universe == nil || b.holds.Rule != j.from.Rule {
		b.universe = universe.New(j.from.Pattern, j.from.Rule, universe.Options{
			Memory:   b.memory,
			Workers:  runtime.GOMAXPROCS(0) - 1, // one is left for the window
			Progress: func(done uint64, _ float64) { b.progress(done) },
		})
	} else if b.holds.Pattern != j.from.Pattern {
		b.universe.Set(j.from.Pattern)
	}
	ctx, enough := context.WithCancel(ctx)
	defer enough()
	began := time.Now()
	b.progress = func(done uint64) {
		if done > 0 && !j.exact && time.Since(began) > glimpse {
			enough()
		}
	}
	done, err := b.universe.Advance(ctx, j.generations)
	if errors.Is(err, context.Canceled) {
		err = nil
	}
	b.holds = Frame{b.universe.Pattern(), j.from.Rule, j.from.Generation + done, j.from.Name}
	return result{b.holds, b.holds.Pattern.BytesBeyond(j.from.Pattern), err}
}
