package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"

	"coverdisk/engine/audio/pcm"
)

// oggPage is one page of an Ogg file. The last may be cut short.
type oggPage struct {
	size           int
	segments, body []byte
	serial         string
	position       int64 // in the sound, at its end; -1 if no packet ends on it
	first, last    bool  // of its stream
}

func pageAt(data []byte) (page oggPage, ok bool) {
	const headerSize, firstPage, lastPage = 27, 2, 4
	if len(data) < headerSize || !hasMark(data, 0, "OggS") {
		return page, false
	}
	start := min(headerSize+int(data[headerSize-1]), len(data))
	end := start
	for _, segment := range data[headerSize:start] {
		end += int(segment)
	}
	end = min(end, len(data))
	return oggPage{
		size: end, segments: data[headerSize:start], body: data[start:end], serial: string(data[14:18]),
		position: int64(binary.LittleEndian.Uint64(data[6:])), first: data[5]&firstPage != 0, last: data[5]&lastPage != 0,
	}, true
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
		case hasMark(page.body, 0, "\x01vorbis"), hasMark(page.body, 0, "\x7fFLAC"):
			isFLAC = page.body[0] == 0x7F
			sound = &oggReader{rest: data, serial: page.serial}
		case hasMark(page.body, 0, "OpusHead"):
			err = errors.New("the file is Opus: " + advice)
		case hasMark(page.body, 0, "Speex"):
			err = errors.New("the file is Speex: " + advice)
		case hasMark(page.body, 0, "\x80theora"):
			err = errors.New("the file is a film without Vorbis sound")
		}
		data = data[page.size:]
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

// oggReader picks out the pages of one stream. As a Reader, it gives their bodies.
type oggReader struct {
	rest   []byte
	serial string
	unread bytes.Reader
}

func (r *oggReader) next() (oggPage, bool) {
	for {
		page, ok := pageAt(r.rest)
		r.rest = r.rest[page.size:]
		if !ok || page.serial == r.serial {
			return page, ok
		}
	}
}

func (r *oggReader) Read(p []byte) (int, error) {
	for r.unread.Len() == 0 {
		page, ok := r.next()
		if !ok {
			return 0, io.EOF
		}
		r.unread.Reset(page.body)
	}
	return r.unread.Read(p)
}
