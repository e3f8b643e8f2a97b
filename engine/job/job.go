// Package job runs slow work off the game loop.
package job

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"
)

// Work is what slow code is handed: a way to see that it was cancelled, and a
// way to say how far it has come.
type Work struct {
	context.Context
	Report func(done float64) // from 0 to 1
}

// Unwatched is Work that nobody cancels or follows, for commands and tests.
func Unwatched() Work { return Work{context.Background(), func(float64) {}} }

// Job is slow work running off the game loop.
type Job[T any] struct {
	start    *time.Timer
	cancel   context.CancelFunc
	progress atomic.Pointer[float64]
	finished chan struct{}
	result   T
	err      error
	panicked *Panic
}

// Panic is what a job panicked with, and where.
type Panic struct {
	Cause string
	Stack []byte
}

// Headway is about what the game loop needs to finish its frame. The system often gives a thread
// that wakes the core of the one that woke it, for milliseconds, even while another core is free.
const Headway = 2 * time.Millisecond

// Go starts a job, once the present frame has had time to end.
func Go[T any](run func(Work) (T, error)) *Job[T] {
	ctx, cancel := context.WithCancel(context.Background())
	job := &Job[T]{cancel: cancel, finished: make(chan struct{})}
	job.start = time.AfterFunc(Headway, func() {
		defer func() {
			if cause := recover(); cause != nil {
				job.panicked = &Panic{fmt.Sprint(cause), debug.Stack()}
			}
			cancel()
			run = nil // or the timer would keep all that it holds, such as the job before
			close(job.finished)
		}()
		job.result, job.err = run(Work{ctx, func(done float64) { job.progress.Store(&done) }})
	})
	return job
}

// Done reports whether the job has ended. If it panicked, so does Done: on
// the game loop, where the engine can catch it.
func (j *Job[T]) Done() bool {
	select {
	case <-j.finished:
		if j.panicked != nil {
			panic(j.panicked)
		}
		return true
	default:
		return false
	}
}

// Result is what the job returned. It waits for a job that is not yet Done.
func (j *Job[T]) Result() (T, error) {
	unstarted := j.start.Stop()
	if unstarted {
		j.start.Reset(0)
	}
	<-j.finished
	j.Done()
	return j.result, j.err
}

// Progress is what the job last reported, and whether it has reported at all.
func (j *Job[T]) Progress() (float64, bool) {
	if done := j.progress.Load(); done != nil {
		return *done, true
	}
	return 0, false
}

// Cancel asks the job to stop.
func (j *Job[T]) Cancel() { j.cancel() }
