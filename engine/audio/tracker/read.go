package tracker

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// MaxFileSize has room for every pattern and sample that the format can hold.
const MaxFileSize = 8 << 20

const (
	titleSize = 20
	markAt    = 1080
	cellSize  = 4
)

// sampleHeader describes an instrument. Its sizes are in words of two bytes.
type sampleHeader struct {
	Name                  [22]byte
	Length                uint16
	Finetune, Volume      uint8
	LoopStart, LoopLength uint16
}

type songHeader struct {
	Length, Restart uint8
	Orders          [maxOrders]uint8
}

// layout is a file's headers, and where its patterns begin.
type layout struct {
	samples  []sampleHeader
	song     songHeader
	mark     string // empty in a file of 15 samples
	channels int
	start    int
}

// strangers are the formats that also come under the name of "mod".
var strangers = []struct {
	at         int
	mark, name string
}{
	{0, "Extended Module:", "FastTracker II (XM)"}, {44, "SCRM", "Scream Tracker 3 (S3M)"}, {0, "IMPM", "Impulse Tracker (IT)"},
	{20, "!Scream!", "Scream Tracker 2 (STM)"}, {0, "MMD", "OctaMED"}, {0, "MED\x04", "MED"}, {0, "OKTASONG", "Oktalyzer"},
	{0, "MTM\x10", "MultiTracker (MTM)"}, {0, "DBM0", "DigiBooster Pro"}, {0, "DIGI Booster", "DigiBooster"},
	{0, "THX\x00", "AHX"}, {0, "THX\x01", "AHX"}, {0, "FC14", "Future Composer"}, {0, "SMOD\x00", "Future Composer"}, {0, "MO3", "MO3"},
}

func strangerIn(data []byte) string {
	for _, s := range strangers {
		if bytes.HasPrefix(data[min(s.at, len(data)):], []byte(s.mark)) && bytes.Contains(data[:min(len(data), 400)], []byte{0, 0}) {
			return s.name
		}
	}
	return ""
}

// Sniff reports whether data is a tracker's module, playable or not.
func Sniff(data []byte) bool {
	_, ok := layoutOf(data)
	return ok || strangerIn(data) != ""
}

// channelsOf returns how many channels a mark stands for, or 0.
func channelsOf(mark string) int {
	switch mark {
	case "M.K.", "M!K!", "M&K!", "N.T.", "FLT4", "EXO4", "FEST", "PATT", "NSMS", "LARD":
		return 4
	case "CD61":
		return 6
	case "FLT8", "EXO8", "CD81", "OKTA", "OCTA":
		return 8
	}
	for _, letters := range []string{"CHN", "CH", "CN", "TDZ", "FA"} {
		digits := strings.TrimPrefix(strings.TrimSuffix(mark, letters), letters)
		if n, err := strconv.ParseUint(digits, 10, 8); err == nil && digits != mark {
			return int(n)
		}
	}
	return 0
}

func layoutOf(data []byte) (l layout, ok bool) {
	l = layout{samples: make([]sampleHeader, 15), channels: 4}
	if len(data) >= markAt+4 && channelsOf(string(data[markAt:markAt+4])) > 0 {
		l.samples, l.mark = make([]sampleHeader, 31), string(data[markAt:markAt+4])
		l.channels = channelsOf(l.mark)
	}
	songAt := titleSize + binary.Size(l.samples)
	l.start = songAt + binary.Size(l.song) + len(l.mark)
	if strings.HasPrefix(l.mark, "FA") { // Digital Tracker has four more bytes
		l.start += 4
	}
	if len(data) < l.start || !bytes.Contains(data[:l.start], []byte{0}) {
		return l, false
	}
	_, _ = binary.Decode(data[titleSize:], binary.BigEndian, l.samples) // the length is known to suffice
	_, _ = binary.Decode(data[songAt:], binary.BigEndian, &l.song)
	return l, l.mark != "" || l.seemsSoundTracker(data[l.start:])
}

// seemsSoundTracker knows the oldest modules, which have no mark, by every figure being in its range.
func (l *layout) seemsSoundTracker(patterns []byte) bool {
	const patternSize, strays = Rows * 4 * cellSize, 8
	sounding := slices.ContainsFunc(l.samples, func(s sampleHeader) bool { return s.Length > 1 })
	wild := slices.ContainsFunc(l.samples, func(s sampleHeader) bool { return s.Volume > MaxVolume || s.Finetune > 15 })
	if !sounding || wild || l.song.Length == 0 || l.song.Length > maxOrders || slices.Max(l.song.Orders[:]) > 63 || len(patterns) < patternSize {
		return false
	}
	var notes, wrong int
	used := int(slices.Max(l.song.Orders[:l.song.Length])) + 1
	for stored := range slices.Chunk(patterns[:min(used, len(patterns)/patternSize)*patternSize], cellSize) {
		if c := cellOf(stored); c.Instrument > 15 || c.Period != 0 && !onKeyboard(c.Period) {
			wrong++
		} else if c.Period != 0 {
			notes++
		}
	}
	return notes > strays*wrong
}

func onKeyboard(period uint16) bool { return Periods[35] <= period && period <= Periods[0] }

func cellOf(b []byte) Cell {
	return Cell{uint16(b[0]&15)<<8 | uint16(b[1]), b[0]&0xF0 | b[2]>>4, Effect(b[2] & 15), b[3]}
}

// Read reads a module. What a file that was cut short has lost is silent. An
// error gives the cause in a player's words, to follow the file's name.
func Read(data []byte) (*Module, error) {
	l, ok := layoutOf(data)
	switch stranger := strangerIn(data); {
	case stranger != "" && (!ok || l.mark == ""):
		return nil, fmt.Errorf("the file is a module of %s, and only ProTracker's kind plays: save it as Ogg Vorbis or MP3", stranger)
	case !ok:
		return nil, errors.New("the file is not a ProTracker module")
	case len(data) > MaxFileSize:
		return nil, fmt.Errorf("the module is larger than the limit of %d MiB", MaxFileSize>>20)
	case l.channels > MaxChannels:
		return nil, fmt.Errorf("the module has %d channels, and the limit is %d", l.channels, MaxChannels)
	case l.song.Length == 0:
		return nil, errors.New("the module's song is empty")
	case len(data) < l.start+cellSize*l.channels:
		return nil, errors.New("the module is cut short before its first pattern")
	}
	m := &Module{Title: nameOf(data[:titleSize]), Channels: l.channels}
	// StarTrekker keeps a pattern of eight channels as two of four.
	halved := l.mark == "FLT8" || l.mark == "EXO8"
	if halved {
		for i := range l.song.Orders {
			l.song.Orders[i] /= 2
		}
	}
	for _, pattern := range l.song.Orders[:min(l.song.Length, maxOrders)] {
		m.Orders = append(m.Orders, int(pattern))
	}
	if restart := int(l.song.Restart); restart < len(m.Orders) && restart != usualSpeed && l.mark != "" {
		m.Restart = restart
	}
	rest := data[l.start:]
	take := func(size int) (part []byte) {
		part, rest = rest[:min(size, len(rest))], rest[min(size, len(rest)):]
		return part
	}
	for range l.countPatterns(len(rest)) {
		pattern := make([]Cell, Rows*m.Channels)
		stored := take(cellSize * len(pattern))
		for i := range len(stored) / cellSize {
			at := i
			if halved {
				at = i/4%Rows*8 + i/(4*Rows)*4 + i%4
			}
			pattern[at] = cellOf(stored[i*cellSize:])
		}
		m.Patterns = append(m.Patterns, pattern)
	}
	for _, header := range l.samples {
		m.Instruments = append(m.Instruments, header.instrument(take(2*int(header.Length)), l.mark == ""))
	}
	if l.mark == "" {
		m.modernise(l.song.Restart)
	}
	m.learnHabits(l.mark)
	return m, nil
}

// countPatterns goes by the highest in the list of orders, also beyond the
// song's end, unless the file's size shows that what stands there is rubbish.
func (l *layout) countPatterns(size int) int {
	played := int(slices.Max(l.song.Orders[:min(l.song.Length, maxOrders)])) + 1
	listed := played
	for _, pattern := range l.song.Orders {
		if pattern < maxOrders {
			listed = max(listed, int(pattern)+1)
		}
	}
	for _, s := range l.samples {
		size -= 2 * int(s.Length)
	}
	if size/(Rows*l.channels*cellSize) == played && size%(Rows*l.channels*cellSize) < 16 {
		return played
	}
	return listed
}

func (h sampleHeader) instrument(stored []byte, soundTracker bool) Instrument {
	in := Instrument{Name: nameOf(h.Name[:]), Volume: min(int(h.Volume), MaxVolume), Finetune: signedNibble(int(h.Finetune)), Data: make([]int8, len(stored))}
	for i, b := range stored {
		in.Data[i] = int8(b)
	}
	start, length := 2*int(h.LoopStart), 2*int(h.LoopLength)
	// SoundTracker counts a loop's start in bytes, and some converters left it so.
	if soundTracker || start+length > 2*int(h.Length) && start/2+length <= 2*int(h.Length) {
		start /= 2
	}
	if length = min(length, len(in.Data)-start); length > 2 {
		in.LoopStart, in.LoopLength = start, length
		if soundTracker { // which plays only the loop
			in.Data, in.LoopStart = in.Data[start:start+length], 0
		}
	}
	return in
}

// nameOf reads the Amiga's Latin-1. Names often hold pictures, so leading spaces stay.
func nameOf(stored []byte) string {
	name, _ := charmap.ISO8859_1.NewDecoder().Bytes(stored) // every byte has a meaning
	return strings.TrimRight(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(name)), " ")
}
