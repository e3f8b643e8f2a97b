package library

import (
	"sync"
	"time"
)

// pollInterval is short enough for two looks at a file well within a second.
// Polling, unlike the system's file events, also follows a folder that is made
// later, a link's target and a network drive.
const pollInterval = 250 * time.Millisecond

type watcher struct {
	mu   sync.Mutex
	stop chan struct{}
	done sync.WaitGroup
}

// Watch keeps the cues up to date in the background, from now until Close.
func (l *Library) Watch() {
	w := &l.watcher
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stop != nil {
		return
	}
	stop := make(chan struct{})
	w.stop = stop
	w.done.Go(func() {
		l.Scan()
		ticker := time.NewTicker(pollInterval)
		defer ticker.Stop()
		for {
			select {
			case <-stop:
				return
			case <-ticker.C:
				l.scan(true)
			}
		}
	})
}

// Close ends Watch. The cues stay as they are.
func (l *Library) Close() {
	w := &l.watcher
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stop != nil {
		close(w.stop)
		w.stop = nil
		w.done.Wait()
	}
}
