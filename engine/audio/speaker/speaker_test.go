package speaker

import (
	"errors"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// socket is a fake device that can be unplugged, and the source that plays on it.
type socket struct {
	io.Reader
	plugged, heard atomic.Bool
	open, looks    atomic.Int32
}

func (s *socket) SetHeard(heard bool) { s.heard.Store(heard) }

func (s *socket) Err() error {
	if !s.plugged.Load() {
		return errors.New("unplugged")
	}
	return nil
}

func (s *socket) Close() error {
	s.open.Add(-1)
	return nil
}

func (s *socket) connect(io.Reader) (connection, error) {
	s.looks.Add(1)
	if err := s.Err(); err != nil {
		return nil, err
	}
	s.open.Add(1)
	return s, nil
}

func TestSoundComesBackWithADevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		device, speaker, stop := &socket{}, &Speaker{make(chan string, 1)}, make(chan struct{})
		defer close(stop)
		go speaker.keepPlaying(device, device.connect, stop)
		for i, step := range []struct {
			plugged bool
			wait    time.Duration
			news    []string
		}{
			{false, time.Second, []string{"no sound device"}},
			{false, time.Hour, nil},
			{true, 31 * time.Second, []string{"again"}},
			{true, time.Hour, nil},
			{false, time.Second, []string{"no sound device"}},
			{true, 3 * time.Second, []string{"again"}},
		} {
			synctest.Wait()
			device.plugged.Store(step.plugged)
			time.Sleep(step.wait)
			if news := speaker.Notices(); !slices.EqualFunc(news, step.news, strings.Contains) {
				t.Errorf("step %d: the notices are %q", i, news)
			}
			if device.heard.Load() != step.plugged || (device.open.Load() == 1) != step.plugged {
				t.Errorf("step %d: heard is %v, with %d connections", i, device.heard.Load(), device.open.Load())
			}
		}
		if looks := device.looks.Load(); looks > 140 {
			t.Errorf("an hour without a device took %d looks", looks)
		}
	})
}

// The figures are those in the sources of Oto 3.5.0.
func TestBuffersSuitEachDriver(t *testing.T) {
	const ms = time.Millisecond
	for system, driver := range map[string]struct{ byDefault, least, gulp time.Duration }{
		"darwin":  {128 * ms, 128 * ms, 32 * ms},
		"windows": {50 * ms, 50 * ms, 50 * ms},
		"linux":   {100 * ms, 40 * ms, 20 * ms},
	} {
		b := buffersFor(system)
		if b.device == 0 {
			b.device = driver.byDefault
		}
		if b.device != driver.least || b.player < driver.gulp {
			t.Errorf("%s has %+v", system, b)
		}
	}
}
