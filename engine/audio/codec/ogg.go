package codec

import (
	"bytes"
	"errors"
	"io"

	"github.com/jfreymuth/oggvorbis"

	"coverdisk/engine/audio/pcm"
)

// oggPage is one page of an Ogg file. The last may be cut short.
type oggPage struct {
	whole, body []byte
	serial      string
	first       bool // of its stream
}

func pageAt(data []byte) (page oggPage, ok bool) {
	const headerSize, firstPage = 27, 2
	if len(data) < headerSize || !hasMark(data, 0, "OggS") {
		return page, false
	}
	start := min(headerSize+int(data[headerSize-1]), len(data))
	end := start
	for _, segment := range data[headerSize:start] {
		end += int(segment)
	}
	end = min(end, len(data))
	return oggPage{data[:end], data[start:end], string(data[14:18]), data[5]&firstPage != 0}, true
}

// openOgg plays the links of a chain one after another.
func openOgg(data []byte) (pcm.Stream, error) {
	next, data, err := openLink(data)
	if err != nil {
		return nil, err
	}
	return func() *pcm.Sample {
		for next != nil {
			if piece := next(); piece != nil {
				return piece
			}
			next, data, _ = openLink(data) // what follows the last link is no sound
		}
		return nil
	}, nil
}

// openLink opens the sound among the streams that begin together at the start of
// data, and also returns what follows them.
func openLink(data []byte) (next pcm.Stream, rest []byte, err error) {
	const flacPreamble = 9
	var sound *oggReader
	var isFLAC, begun bool
	err = errDamaged
	for page, ok := pageAt(data); ok && !(page.first && begun); page, ok = pageAt(data) {
		switch begun = !page.first; {
		case begun || sound != nil:
		case hasMark(page.body, 0, "\x01vorbis\x00\x00\x00\x00\x06"): // the decoder mistakes the channel of low effects
			err = errors.New("the file is Ogg Vorbis in 5.1 surround: save it in stereo, or as FLAC")
		case hasMark(page.body, 0, "\x01vorbis"), hasMark(page.body, 0, "\x7fFLAC"):
			isFLAC = page.body[0] == 0x7F
			sound = &oggReader{rest: data, serial: page.serial, bodies: isFLAC}
		case hasMark(page.body, 0, "OpusHead"):
			err = errors.New("the file is Opus: " + advice)
		case hasMark(page.body, 0, "Speex"):
			err = errors.New("the file is Speex: " + advice)
		case hasMark(page.body, 0, "\x80theora"):
			err = errors.New("the file is a film without Vorbis sound")
		}
		data = data[len(page.whole):]
	}
	if sound == nil {
		return nil, nil, err
	}
	sound.rest = sound.rest[:len(sound.rest)-len(data)]
	if isFLAC {
		_, _ = io.CopyN(io.Discard, sound, flacPreamble) // the decoder finds a file too short for this
		next, err = readFLAC(sound)
	} else {
		next, err = readVorbis(sound)
	}
	return next, data, err
}

// oggReader reads the pages of one stream, or only their bodies.
type oggReader struct {
	rest   []byte
	serial string
	bodies bool
	unread bytes.Reader
}

func (r *oggReader) Read(p []byte) (int, error) {
	for r.unread.Len() == 0 {
		page, ok := pageAt(r.rest)
		if !ok {
			return 0, io.EOF
		}
		r.rest = r.rest[len(page.whole):]
		if page.serial == r.serial && r.bodies {
			r.unread.Reset(page.body)
		} else if page.serial == r.serial {
			r.unread.Reset(page.whole)
		}
	}
	return r.unread.Read(p)
}

// vorbisOrder gives, for each channel of a Vorbis file, its place in a WAV file.
var vorbisOrder = map[int][]int{
	3: {0, 2, 1}, 5: {0, 2, 1, 3, 4}, 7: {0, 2, 1, 5, 6, 4, 3}, 8: {0, 2, 1, 6, 7, 4, 5, 3},
}

func readVorbis(pages io.Reader) (pcm.Stream, error) {
	r, err := oggvorbis.NewReader(pages)
	if err != nil {
		return nil, errDamaged
	}
	if err := checkChannels(r.Channels()); err != nil {
		return nil, err
	}
	layout, usual := speakersIn(0, r.Channels()), speakersOf(r.Channels())
	for i, place := range vorbisOrder[r.Channels()] {
		layout[i] = usual[place]
	}
	values := make([]float32, 1024*r.Channels())
	var out pcm.Sample
	return func() *pcm.Sample {
		n, err := r.Read(values)
		if n == 0 && err != nil {
			return nil
		}
		return layout.mix(&out, r.SampleRate(), values[:n])
	}, nil
}
