package codec

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const advice = "save it as WAV, FLAC, Ogg Vorbis or MP3"

// ErrRaw refuses a file that may be a sample without a header. It plays only
// when the player says that it is one.
var ErrRaw = errors.New("it has no header to give its rate")

// ErrUnknown refuses a file that does not even look like such a sample, as the noisiest do not.
var ErrUnknown = errors.New("the file has the header of no sound format that Coverdisk knows")

// unplayable lists sound files that can only be named.
var unplayable = []struct {
	sniff func([]byte) bool
	name  string
}{
	{marked(4, "ftyp"), "MPEG-4 (AAC or ALAC)"},
	{marked(0, "ADIF"), "AAC"},
	{isADTS, "AAC"},
	{isMPEG(2), "MPEG Layer II (MP2)"},
	{isFreeFormat, "MP3 at a free bit rate"},
	{marked(0, "\x1a\x45\xdf\xa3"), "WebM or Matroska (Opus, as a rule)"},
	{marked(0, "\x30\x26\xb2\x75"), "Windows Media (WMA)"},
	{isDolby, "Dolby Digital (AC-3)"},
	{marked(0, "#!AMR"), "AMR"},
	{marked(0, "wvpk"), "WavPack"},
	{marked(0, "MAC "), "Monkey's Audio"},
	{marked(0, "TTA1"), "True Audio"},
	{marked(0, "caff"), "Core Audio (CAF)"},
	{marked(0, "riff\x2e\x91\xcf\x11"), "Wave64"},
	{marked(0, "Creative Voice File"), "Creative Voice (VOC)"},
	{marked(0, ".SoX"), "in SoX's own format"},
	{marked(8, "MAUD"), "IFF MAUD"},
	{marked(8, "AVI "), "an AVI film"},
}

// isADTS wants two frames in a row, because a raw sample can begin like one.
func isADTS(data []byte) bool {
	starts := func(h []byte) bool { return len(h) >= 7 && h[0] == 0xFF && h[1]&0xF6 == 0xF0 }
	if !starts(data) {
		return false
	}
	size := int(data[3]&3)<<11 | int(data[4])<<3 | int(data[5]>>5)
	return size >= 7 && size <= len(data) && (size == len(data) || starts(data[size:]))
}

// isMPEG wants a header of the layer that comes again within a frame's length.
func isMPEG(layer byte) func([]byte) bool {
	return func(h []byte) bool {
		if len(h) < 32 || h[0] != 0xFF || h[1]&0xE6 != 0xE0|(4-layer)<<1 || h[2]>>4 == 15 || h[2]>>2&3 == 3 {
			return false
		}
		frame := h[4:min(len(h), 6000)]
		return bytes.Contains(frame, []byte{h[0], h[1], h[2] &^ 2, h[3]}) || bytes.Contains(frame, []byte{h[0], h[1], h[2] | 2, h[3]})
	}
}

func isFreeFormat(data []byte) bool { return isMPEG(3)(data) && data[2]>>4 == 0 }

func isDolby(data []byte) bool { return hasMark(data, 0, "\x0b\x77") && !seemsRaw(data) }

func knownCause(data []byte) string {
	switch {
	case hasMark(data, 0, "XPKF"):
		return "the file is crunched with XPK: decrunch it first"
	case hasMark(data, 0, "MThd"):
		return "the file is MIDI, which holds notes and no sound"
	}
	for _, u := range unplayable {
		if u.sniff(data) {
			return "the file is " + u.name + ": " + advice
		}
	}
	return ""
}

// IsIcon reports whether data begins as the icon that Workbench keeps beside a file.
func IsIcon(data []byte) bool { return hasMark(data, 0, "\xe3\x10\x00\x01") }

// Sniff reports whether data is some kind of sound file, playable or not. It
// never claims a text file.
func Sniff(data []byte) bool {
	_, body, playable := formatOf(data)
	return !isText(data) && (playable || isCrunched(data) || knownCause(body) != "" || !IsIcon(data) && seemsRaw(data))
}

// MayPlay is Sniff without the kinds that are only known by name.
func MayPlay(head []byte) bool { return Sniff(head) && knownCause(untagged(head)) == "" }

// whyUnplayable says what a file in none of the formats seems to be.
func whyUnplayable(data []byte) error {
	switch cause := knownCause(data); {
	case len(data) == 0:
		return errors.New("the file is empty")
	case IsIcon(data):
		return errors.New("the file is a Workbench icon, not a sound")
	case hasMark(data, 0, "FORM") && len(data) < 12:
		return errors.New("the file is IFF, but is cut short")
	case isText(data):
		return errors.New("the file is text, not a sound")
	case cause != "":
		return errors.New(cause)
	case hasMark(data, 0, "FORM"):
		return fmt.Errorf("the file is IFF of type %+q, not an 8SVX sample", data[8:12])
	case seemsRaw(data):
		return fmt.Errorf("the file seems to be a raw Amiga sample: %w", ErrRaw)
	}
	return ErrUnknown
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
