// Package sampler has the pages on which a player hears, edits and replaces the
// cues and tunes, and the kinds of file that bring new ones.
package sampler

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/tracker"
	"coverdisk/engine/files"
)

// source is a sound that a cue could be given: a sample, a tune, or both.
type source struct {
	name   string
	file   []byte // nil where there is none that would play as it is
	sample *pcm.Sample
	tune   *audio.Tune
	raw    bool // it has no header, so its rate is a guess and it may be no sound at all
}

// loadSource reads a file, off the game loop. A recording that is to be music is not unpacked.
func loadSource(path string, music bool) (*source, error) {
	data, err := files.ReadLimited(path, codec.MaxFileSize)
	if err != nil {
		return nil, err
	}
	s, err := readSource(files.File{Name: filepath.Base(path), Data: data}, music)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return s, nil
}

func readSource(file files.File, music bool) (*source, error) {
	data, err := codec.Decrunch(file.Data)
	if err != nil {
		return nil, err
	}
	s := &source{name: file.Name, file: file.Data}
	switch {
	case tracker.Sniff(data):
		s.tune = &audio.Tune{}
		s.tune.Module, err = tracker.Read(data)
	case music:
		_, err = codec.Open(data)
		s.tune = &audio.Tune{Recording: func() pcm.Stream {
			stream, _ := codec.Open(data) // as it has just been
			return stream
		}}
	default:
		s.sample, err = codec.Decode(data)
	}
	if !music && (errors.Is(err, codec.ErrRaw) || errors.Is(err, codec.ErrUnknown)) {
		s.file, s.raw = nil, true
		s.sample, err = codec.DecodeRaw(data, codec.AmigaRate)
	}
	return s, err
}

func (s *source) module() *tracker.Module {
	if s.tune == nil {
		return nil
	}
	return s.tune.Module
}

func describe(sample *pcm.Sample) string {
	channels := "mono"
	if sample.Channels == 2 {
		channels = "stereo"
	}
	return fmt.Sprintf("%d Hz %s, %.2f s", sample.Rate, channels, sample.Duration().Seconds())
}

// Clock writes a length as minutes and seconds.
func Clock(length time.Duration) string {
	return fmt.Sprintf("%d:%02d", length/time.Minute, length%time.Minute/time.Second)
}
