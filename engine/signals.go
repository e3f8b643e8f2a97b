package engine

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// How long the system's wish for an end may wait for the game loop, and then for the disk.
const (
	loopDeadline = 3 * time.Second
	saveDeadline = 20 * time.Second
)

// endSignals hears Ctrl+C, a shutdown and a terminal that closes. It goes on
// listening, because logging out sends a second signal during the save.
func endSignals() <-chan os.Signal {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	return signals
}

// awaitEnd gives a signal the same goodbye as the close gadget. If the game loop
// is stuck, what it last kept is written and the program ends without it.
func (a *app) awaitEnd(signals <-chan os.Signal, stopped, saved <-chan struct{}) {
	select {
	case <-saved:
		return
	case <-signals:
	}
	a.quitting.Store(true)
	time.AfterFunc(saveDeadline, func() { os.Exit(1) })
	select {
	case <-stopped:
	case <-time.After(loopDeadline):
		a.home.Flush()
		os.Exit(1)
	}
}
