package library

import (
	"errors"
	"fmt"
	"os"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/tracker"
)

// sound is what a cue plays: a sample, or for music a tune.
type sound struct {
	sample *pcm.Sample
	tune   *audio.Tune
	name   string // that its file came with
}

// read makes a file's content a sound for the cue. A recording that is music is
// not kept: load fetches it whenever it starts.
func read(cue audio.Cue, data []byte, load func() ([]byte, error)) (s sound, err error) {
	if data, err = codec.Decrunch(data); err != nil {
		return s, err
	}
	switch isModule := tracker.Sniff(data); {
	case isModule && !cue.Music:
		return s, errors.New("the file is a module: drop it on the window to make a cue of one of its instruments")
	case isModule:
		s.tune = &audio.Tune{}
		s.tune.Module, err = tracker.Read(data)
	case cue.Music:
		_, err = codec.Open(data)
		s.tune = &audio.Tune{Recording: func() pcm.Stream {
			data, _ := load() // a file that has gone or changed is reported by the next scan
			stream, _ := codec.Open(data)
			return stream
		}}
	default:
		s.sample, err = codec.Decode(data)
	}
	if errors.Is(err, codec.ErrRaw) {
		err = fmt.Errorf("%w, so drop it on the window and choose one", err)
	}
	if err != nil {
		return sound{}, err
	}
	return s, nil
}

// check reports whether a file's content would do for the cue.
func check(cue audio.Cue, data []byte) error {
	_, err := read(cue, data, nil)
	return err
}

// fileName is what a file for the cue is called. It owes nothing to the name that it came with.
func fileName(cue audio.Cue, data []byte) string {
	data, _ = codec.Decrunch(data) // it has been checked
	if tracker.Sniff(data) {
		return cue.Name + ".mod"
	}
	return cue.Name + codec.Extension(data)
}

func (c candidate) content() ([]byte, error) {
	if info, err := os.Stat(c.path); err == nil && info.Size() > codec.MaxFileSize {
		return nil, codec.ErrTooLarge
	}
	data, err := os.ReadFile(c.path)
	if err != nil {
		return nil, fmt.Errorf("the file cannot be read (%w)", errors.Unwrap(err))
	}
	return data, nil
}

func (c candidate) load(cue audio.Cue) (sound, error) {
	data, err := c.content()
	if err != nil {
		return sound{}, err
	}
	s, err := read(cue, data, c.content)
	if err == nil {
		s.name = c.origin()
	}
	return s, err
}
