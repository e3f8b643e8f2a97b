// Package codec reads sound files of every kind that plays, and writes WAV and
// 8SVX. Its errors give the cause in a player's words, to follow a file's name.
package codec

import (
	"bytes"
	"errors"
	"fmt"

	"coverdisk/engine/audio/mp3"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/svx"
)

const (
	// MaxFileSize is the largest sound file that is read.
	MaxFileSize = svx.MaxFileSize
	// MaxRate bounds the work of resampling a single frame.
	MaxRate = 768000
	// MaxValues is the most that a file may unpack to: as many values as the largest has bytes.
	MaxValues = MaxFileSize
)

var (
	// ErrTooLarge refuses a file beyond MaxFileSize.
	ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)
	// ErrTooLong refuses a sound beyond MaxValues.
	ErrTooLong = errors.New("the sound is too long: the limit is about 12 minutes of CD-quality stereo")

	errDamaged = errors.New("damaged")
)

// format is a kind of sound file that can be played.
type format struct {
	name, extension string
	sniff           func([]byte) bool
	open            func([]byte) (pcm.Stream, error)
}

var formats = []format{
	{"8SVX", ".8svx", svx.Sniff, openSVX},
	{"WAV", ".wav", sniffWAV, openWAV},
	{"AIFF", ".aiff", sniffAIFF, openAIFF},
	{"Sun audio", ".au", marked(0, ".snd"), openSun},
	{"FLAC", ".flac", marked(0, "fLaC"), openFLAC},
	{"Ogg", ".ogg", marked(0, "OggS"), openOgg},
	{"MP3", ".mp3", sniffMP3, openMP3},
}

// formatOf also returns the file from where its format begins, beyond any ID3 tags.
func formatOf(data []byte) (f format, body []byte, ok bool) {
	body = untagged(data)
	for _, f := range formats {
		if f.sniff(body) && (f.name != "MP3" || knownCause(body) == "") { // a film, say, may hold such frames
			return f, body, true
		}
	}
	// A tag may misstate its size, and then the decoder searches for the first frame.
	return formats[len(formats)-1], body, len(body) < len(data) && knownCause(body) == ""
}

func untagged(data []byte) []byte {
	for mp3.TagSize(data) > 0 {
		data = data[mp3.TagSize(data):]
	}
	return data
}

// Extension returns the usual ending of the name of such a file, or "".
func Extension(data []byte) string {
	if f, _, ok := formatOf(data); ok {
		return f.extension
	}
	return ""
}

// Open returns a file's sound as a stream, whose first piece is not empty. A
// file that is cut short or damaged plays as far as it goes.
func Open(data []byte) (pcm.Stream, error) {
	data, err := Decrunch(data)
	if err != nil {
		return nil, err
	}
	f, body, ok := formatOf(data)
	if !ok {
		return nil, whyUnplayable(body)
	}
	var next pcm.Stream
	var first *pcm.Sample
	err = guarded(func() (err error) {
		next, err = f.open(body)
		for err == nil && first.Frames() == 0 {
			if first = next(); first == nil {
				return fmt.Errorf("the %s file holds no sound", f.name)
			}
		}
		return err
	})
	switch {
	case err == errDamaged:
		return nil, fmt.Errorf("the %s file is damaged", f.name)
	case err != nil:
		return nil, err
	case !playable(first):
		return nil, fmt.Errorf("the %s file states a rate of %d Hz, outside 1 to %d", f.name, first.Rate, MaxRate)
	}
	return func() (piece *pcm.Sample) {
		if piece, first = first, nil; piece == nil && next != nil {
			_ = guarded(func() error { piece = next(); return nil }) // damage ends the stream
		}
		if piece == nil || !playable(piece) {
			next = nil
			return nil
		}
		return piece
	}, nil
}

func playable(piece *pcm.Sample) bool { return 1 <= piece.Rate && piece.Rate <= MaxRate }

// guarded is for the Vorbis and FLAC decoders, which index past their tables on
// some damaged files.
func guarded(decode func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return decode()
}

// Decode returns a file's whole sound, at the rate and channels that it begins with.
func Decode(data []byte) (*pcm.Sample, error) {
	if svx.Sniff(data) { // which comes whole, and needs no copy
		sample, err := svx.Decode(data)
		return (*pcm.Sample)(&sample), err
	}
	next, err := Open(data)
	if err != nil {
		return nil, err
	}
	return Collect(next)
}

// Collect joins the pieces of a stream that has at least one.
func Collect(stream pcm.Stream) (*pcm.Sample, error) {
	first := stream()
	whole := &pcm.Sample{Rate: first.Rate, Channels: first.Channels}
	next := pcm.Stream(func() (piece *pcm.Sample) {
		if piece, first = first, nil; piece == nil {
			piece = stream()
		}
		return piece
	}).As(whole.Rate, whole.Channels)
	for piece := next(); piece != nil; piece = next() {
		if len(whole.PCM)+len(piece.PCM) > MaxValues {
			return nil, ErrTooLong
		}
		whole.PCM = append(whole.PCM, piece.PCM...)
	}
	return whole, nil
}

// AmigaRate is the trackers' middle C, and the likeliest rate of a raw sample.
const AmigaRate = svx.DefaultRate

// DecodeRaw reads a file as an Amiga sample without a header: signed bytes, in mono.
func DecodeRaw(data []byte, rate int) (*pcm.Sample, error) {
	data, err := Decrunch(data)
	if err != nil {
		return nil, err
	}
	if len(data) == 0 {
		return nil, whyUnplayable(data)
	}
	next, _ := plain{rate: rate, channels: 1, width: 1, value: signed(true)}.open(data) // one channel cannot be refused
	return Collect(next)
}

func openSVX(data []byte) (pcm.Stream, error) {
	sample, err := svx.Decode(data)
	return (*pcm.Sample)(&sample).Stream(), err
}

func sniffMP3(data []byte) bool {
	data = bytes.TrimLeft(data, "\x00")
	return mp3.Starts(data) || mp3.Resumes(data)
}

func openMP3(data []byte) (pcm.Stream, error) {
	decoder, err := mp3.NewDecoder(data)
	if err != nil {
		return nil, errDamaged
	}
	var out pcm.Sample
	return func() *pcm.Sample {
		piece, ok := decoder.Next()
		if !ok {
			return nil
		}
		return speakersOf(piece.Channels).mix(&out, piece.Rate, piece.Values)
	}, nil
}

func hasMark(data []byte, offset int, mark string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(mark))
}

func marked(offset int, mark string) func([]byte) bool {
	return func(data []byte) bool { return hasMark(data, offset, mark) }
}

func unsupported(format, encoding string) error {
	return fmt.Errorf("the %s file is compressed as %s: %s", format, encoding, advice)
}
