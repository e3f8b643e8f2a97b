// Package speaker feeds a mixer's stream to the sound device, whenever there is one.
package speaker

import (
	"io"
	"time"

	"coverdisk/engine/audio"
)

// Source is a stream as an audio.Mixer makes it.
type Source interface {
	io.Reader
	// SetHeard is told whether anything is reading the stream.
	SetHeard(bool)
}

// connection is a stream that is playing on a device.
type connection interface {
	// Err reports that the device is lost.
	Err() error
	Close() error
}

const (
	checkInterval = time.Second / 2
	// A look for a device costs a little memory that Oto never gives back, so looks grow rarer.
	firstWait, longestWait = 2 * time.Second, 30 * time.Second
)

// Speaker is the program's sound output.
type Speaker struct{ news chan string }

// Open starts playing, and returns without waiting for the device. A program may call it once.
func Open(source Source) *Speaker {
	s := &Speaker{make(chan string, 1)}
	go s.keepPlaying(source, connect, nil)
	return s
}

// Notices returns what the player has yet to be told. A nil Speaker has nothing to tell.
func (s *Speaker) Notices() []string {
	if s == nil {
		return nil
	}
	select {
	case news := <-s.news:
		return []string{news}
	default:
		return nil
	}
}

// tell replaces any news that has not been collected.
func (s *Speaker) tell(news string) {
	s.Notices()
	s.news <- news
}

func (s *Speaker) keepPlaying(source Source, connect func(io.Reader) (connection, error), stop <-chan struct{}) {
	var device connection
	var silent bool
	for wait := time.Duration(0); ; {
		select {
		case <-stop:
			return
		case <-time.After(wait):
		}
		var err error
		if device == nil {
			device, err = connect(sipper{source})
		} else if err = device.Err(); err != nil {
			_ = device.Close() // it is lost already
			device = nil
		}
		source.SetHeard(err == nil)
		switch {
		case err == nil && silent:
			s.tell("There is a sound device again.")
			wait = checkInterval
		case err == nil:
			wait = checkInterval
		case silent:
			wait = min(wait+firstWait, longestWait)
		default:
			s.tell("There is no sound device, so Coverdisk plays on in silence.")
			wait = firstWait
		}
		silent = err != nil
	}
}

// sipLength is the most by which a player overfills its buffer.
const sipLength = 4 * time.Millisecond

// sipper hands out its source a little at a time. Oto asks for a whole buffer
// whenever its own is not quite full, which would double the delay.
type sipper struct{ source io.Reader }

func (s sipper) Read(p []byte) (int, error) {
	return s.source.Read(p[:min(len(p), audio.BytesIn(sipLength))])
}
