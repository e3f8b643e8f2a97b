package audio

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"coverdisk/engine/svx"
)

// MaxFileSize is the largest sound file that Decode accepts.
const MaxFileSize = svx.MaxFileSize

// maxRate bounds the work of resampling a single frame.
const maxRate = 768000

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileSize>>20)

// format is a kind of sound file that can be played.
type format struct {
	name, extension string
	sniff           func([]byte) bool
	decode          func([]byte) (*Sample, error)
}

var formats = []format{
	{"8SVX", ".8svx", svx.Sniff, decodeSVX},
	{"WAV", ".wav", sniffWAV, decodeWAV},
	{"Ogg", ".ogg", sniffOgg, decodeOgg},
	{"MP3", ".mp3", sniffMP3, decodeMP3},
}

// unplayable lists sound files that can only be named, by a mark and its offset.
var unplayable = []struct {
	offset      int
	mark, cause string
}{
	{0, "PP20", "the file is crunched with PowerPacker (PP20): decrunch it first"},
	{0, "XPKF", "the file is crunched with XPK: decrunch it first"},
	{0, "fLaC", "the file is FLAC: " + advice},
	{0, ".snd", "the file is Sun audio: " + advice},
	{0, "MThd", "the file is MIDI, which holds notes and no sound"},
	{4, "ftypM4A", "the file is MPEG-4 audio: " + advice},
	{8, "AIFF", "the file is AIFF: " + advice},
	{8, "AIFC", "the file is AIFF: " + advice},
	{8, "MAUD", "the file is IFF MAUD: " + advice},
	{1080, "M.K.", "the file is a tracker module: save one of its samples as 8SVX"},
}

const advice = "save it as 8SVX, WAV, Ogg or MP3"

// Sniff reports whether data is some kind of sound file, playable or not. It
// never claims a text file.
func Sniff(data []byte) bool {
	_, playable := formatOf(data)
	return !isText(data) && (playable || knownCause(data) != "" || seemsRaw(data))
}

// Decode reads an 8SVX, 16SV, WAV, Ogg Vorbis or MP3 file. An error gives the
// cause in a player's words, to follow the file's name.
func Decode(data []byte) (sample *Sample, err error) {
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	f, ok := formatOf(data)
	if !ok {
		return nil, errors.New(whyUnplayable(data))
	}
	// The Ogg and MP3 decoders index past their tables on some damaged files.
	defer func() {
		if recover() != nil {
			sample, err = nil, fmt.Errorf("the %s file is damaged", f.name)
		}
	}()
	switch sample, err = f.decode(data); {
	case err != nil:
		return nil, err
	case sample.Rate < 1 || sample.Rate > maxRate:
		return nil, fmt.Errorf("the %s file states a rate of %d Hz, outside 1 to %d", f.name, sample.Rate, maxRate)
	case sample.Frames() == 0:
		return nil, fmt.Errorf("the %s file holds no sound", f.name)
	}
	return sample, nil
}

func decodeSVX(data []byte) (*Sample, error) {
	sound, err := svx.Decode(data)
	return (*Sample)(&sound), err
}

func formatOf(data []byte) (format, bool) {
	for _, f := range formats {
		if f.sniff(data) {
			return f, true
		}
	}
	return format{}, false
}

func checkChannels(format string, channels int) error {
	if channels != 1 && channels != 2 {
		return fmt.Errorf("the %s file has %d channels: save it as mono or stereo", format, channels)
	}
	return nil
}

func hasMark(data []byte, offset int, mark string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(mark))
}

func knownCause(data []byte) string {
	for _, u := range unplayable {
		if hasMark(data, u.offset, u.mark) {
			return u.cause
		}
	}
	return ""
}

// whyUnplayable says what a file in none of the formats seems to be.
func whyUnplayable(data []byte) string {
	switch cause := knownCause(data); {
	case len(data) == 0:
		return "the file is empty"
	case cause != "":
		return cause
	case seemsRaw(data):
		return "the file seems to be a raw Amiga sample, with no header to give its rate: " + advice
	case hasMark(data, 0, "FORM") && len(data) < 12:
		return "the file is IFF, but is cut short"
	case isText(data):
		return "the file is text, not a sound"
	case hasMark(data, 0, "FORM"):
		return fmt.Sprintf("the file is IFF of type %+q, not an 8SVX sample", data[8:12])
	}
	return "the file has no 8SVX, WAV, Ogg or MP3 header: it is a raw sample, or no sound at all"
}

// isText goes by a UTF-16 mark, or else by the lack of control codes, which
// every sound file has among its first bytes.
func isText(data []byte) bool {
	if hasMark(data, 0, "\xff\xfe") || hasMark(data, 0, "\xfe\xff") {
		return true
	}
	data = bytes.TrimRight(data, "\x00") // a disk's last block may be filled up with these
	return !slices.ContainsFunc(data[:min(len(data), 4096)], func(b byte) bool {
		return b < ' ' && !strings.ContainsRune("\t\n\v\f\r\x1a\x1b", rune(b))
	})
}

// seemsRaw reports whether the bytes, read as signed values, trace a wave:
// they swing to both sides of zero, and each lies near the one before.
func seemsRaw(data []byte) bool {
	if len(data) < 64 || utf8.Valid(data) {
		return false
	}
	data = data[:min(len(data), 1<<16)]
	var below, swing, travel, last int
	for _, b := range data {
		value := int(int8(b))
		if value < 0 {
			below++
		}
		swing += max(value, -value)
		travel += max(value-last, last-value)
		last = value
	}
	return below > len(data)/8 && below < len(data)*7/8 && travel < swing
}
