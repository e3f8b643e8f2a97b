package svx

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The test files are spelt out here, apart from the encoder.

func be32(n uint32) string { return string(binary.BigEndian.AppendUint32(nil, n)) }

func sized(name string, size uint32, data string) string { return name + be32(size) + data }

func unpadded(name, data string) string { return sized(name, uint32(len(data)), data) }

func padded(name, data string) string { return unpadded(name, data) + "\x00"[:len(data)%2] }

func form(kind string, chunks ...string) string {
	return unpadded("FORM", kind+strings.Join(chunks, ""))
}

func header(oneShot, repeat uint32, rate uint16, octaves, compression byte, volume uint32) string {
	return padded("VHDR", be32(oneShot)+be32(repeat)+be32(0)+string([]byte{byte(rate >> 8), byte(rate), octaves, compression})+be32(volume))
}

func cut(file string, n int) string { return file[:len(file)-n] }

func eightBit(rate, channels int, values ...int16) Sound {
	for i := range values {
		values[i] *= 256
	}
	return Sound{rate, channels, values}
}

func equal(a, b Sound) bool {
	return a.Rate == b.Rate && a.Channels == b.Channels && slices.Equal(a.PCM, b.PCM)
}

var (
	usual     = header(4, 0, 8000, 1, 0, 0x10000)
	body      = padded("BODY", "\x01\x7f\x80\xff")
	bodySound = eightBit(8000, 1, 1, 127, -128, -1)
	twoSides  = padded("CHAN", be32(6))
	fibonacci = header(4, 0, 8000, 1, 1, 0)
	octaves   = padded("BODY", "\x01\x01"+"\x02\x02\x02\x02"+"\x03\x04\x05\x06\x07\x08\x09\x0a")
	allOfThem = eightBit(8000, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10)
)

var playable = []struct {
	name, file string
	want       Sound
}{
	{"plain", form("8SVX", usual, body), bodySound},
	{"volume 0", form("8SVX", header(4, 0, 8000, 1, 0, 0), body), bodySound},
	{"volume FFFFFFFF", form("8SVX", header(4, 0, 8000, 1, 0, math.MaxUint32), body), bodySound},
	{"all in the repeat part", form("8SVX", header(0, 4, 8000, 1, 0, 0), body), bodySound},
	{"one octave longer than its counts", form("8SVX", header(1, 1, 8000, 1, 0, 0), body), bodySound},
	{"octave count 0", form("8SVX", header(4, 0, 8000, 0, 0, 0), body), bodySound},
	{"rate 0", form("8SVX", header(4, 0, 0, 1, 0, 0), body), eightBit(8363, 1, 1, 127, -128, -1)},
	{"unknown chunks on both sides", form("8SVX", padded("ATAK", "xy"), usual, body, padded("ANNO", "note")), bodySound},
	{"header after the body", form("8SVX", body, usual), bodySound},
	{"empty NAME", form("8SVX", usual, padded("NAME", ""), body), bodySound},
	{"odd text", form("8SVX", usual, padded("NAME", "baa"), body), bodySound},
	{"odd text without its pad", form("8SVX", usual, unpadded("NAME", "baa"), body), bodySound},
	{"odd text padded with a letter", form("8SVX", usual, unpadded("NAME", "baa")+"h", body), bodySound},
	{"odd body", form("8SVX", usual, padded("BODY", "\x01\x02\x03"), padded("ANNO", "x")), eightBit(8000, 1, 1, 2, 3)},
	{"odd body without its pad", form("8SVX", unpadded("BODY", "\x01\x02\x03"), usual), eightBit(8000, 1, 1, 2, 3)},
	{"cut short", cut(form("8SVX", usual, body), 1), eightBit(8000, 1, 1, 127, -128)},
	{"body size 0", form("8SVX", usual, sized("BODY", 0, "\x01\x7f\x80\xff")), bodySound},
	{"body size far too large", form("8SVX", usual, sized("BODY", math.MaxUint32, "\x01\x7f\x80\xff")), bodySound},
	{"form size 0", sized("FORM", 0, "8SVX"+usual+body), bodySound},
	{"padding after the form", form("8SVX", usual, body) + strings.Repeat("\x1a", 50), bodySound},

	{"three octaves", form("8SVX", header(1, 1, 8000, 3, 0, 0), octaves), eightBit(8000, 1, 3, 4, 5, 6, 7, 8, 9, 10)},
	{"three octaves cut short", cut(form("8SVX", header(1, 1, 8000, 3, 0, 0), octaves), 2), eightBit(8000, 1, 3, 4, 5, 6, 7, 8)},
	{"two octaves and a remainder", form("8SVX", header(0, 2, 8000, 2, 0, 0), octaves), eightBit(8000, 1, 2, 2, 2, 2)},
	{"octaves that do not fit", form("8SVX", header(2, 1, 8000, 3, 0, 0), octaves), allOfThem},
	{"octaves without counts", form("8SVX", header(0, 0, 8000, 3, 0, 0), octaves), allOfThem},
	{"octaves that would overflow", form("8SVX", header(math.MaxUint32, math.MaxUint32, 8000, 255, 0, 0), octaves), allOfThem},

	{"left only", form("8SVX", usual, padded("CHAN", be32(2)), body), bodySound},
	{"right only", form("8SVX", usual, padded("CHAN", be32(4)), body), bodySound},
	{"stereo", form("8SVX", usual, twoSides, body), eightBit(8000, 2, 1, -128, 127, -1)},
	{"stereo stated after the body", form("8SVX", usual, body, twoSides), eightBit(8000, 2, 1, -128, 127, -1)},
	{"stereo cut short", cut(form("8SVX", usual, twoSides, body), 1), eightBit(8000, 2, 1, -128, 127, 0)},
	{"stereo of unknown size", form("8SVX", usual, twoSides, sized("BODY", 1<<30, "\x01\x02\x03\x04")), eightBit(8000, 2, 1, 3, 2, 4)},
	{"stereo octaves", form("8SVX", header(1, 0, 8000, 2, 0, 0), twoSides, padded("BODY", "\x01\x02\x03\x04\x05\x06")), eightBit(8000, 2, 2, 5, 3, 6)},

	{"Fibonacci", form("8SVX", fibonacci, padded("BODY", "\x00\x0a\x9f\x08")), eightBit(8000, 1, 11, 32, -2, -2)},
	{"Fibonacci wraps", form("8SVX", fibonacci, padded("BODY", "\x00\x78\xff\x00")), eightBit(8000, 1, -115, -94, -128, 94)},
	{"Fibonacci stereo", form("8SVX", fibonacci, twoSides, padded("BODY", "\x00\x0a\x9f\x08\x00\x78\xff\x00")),
		eightBit(8000, 2, 11, -115, 32, -94, -2, -128, -2, 94)},
	{"Fibonacci octaves", form("8SVX", header(2, 0, 8000, 2, 1, 0), padded("BODY", "\x00\x00\x99\x99\x99")), eightBit(8000, 1, 3, 4, 5, 6)},
	{"exponential", form("8SVX", header(4, 0, 8000, 1, 2, 0), padded("BODY", "\x00\x0a\xf3\x07")), eightBit(8000, 1, 74, 58, -70, -71)},

	{"16SV", form("16SV", usual, body), Sound{8000, 1, []int16{0x017f, -0x7f01}}},
	{"16SV stereo", form("16SV", usual, twoSides, body), Sound{8000, 2, []int16{0x017f, -0x7f01}}},
	{"16SV cut inside a value", cut(form("16SV", usual, body), 1), Sound{8000, 1, []int16{0x017f}}},
	{"16SV octaves", form("16SV", header(1, 0, 8000, 2, 0, 0), padded("BODY", "\x00\x01\x00\x02\x00\x03")), Sound{8000, 1, []int16{2, 3}}},
}

func TestDecodePlaysFilesAsTheyReallyCome(t *testing.T) {
	for _, c := range playable {
		if got, err := Decode([]byte(c.file)); err != nil || !equal(got, c.want) {
			t.Errorf("%s: got %v, %v; want %v", c.name, got, err, c.want)
		}
	}
}

func TestDecodeNamesTheCause(t *testing.T) {
	for _, c := range []struct{ file, cause string }{
		{"", "not an 8SVX"},
		{form("ILBM", usual, body), "not an 8SVX"},
		{form("8SVX", body), "VHDR"},
		{cut(form("8SVX", usual), 3), "VHDR"},
		{form("8SVX", usual), "BODY chunk) is missing"},
		{form("8SVX", usual, padded("BODY", "")), "no sound"},
		{form("8SVX", usual, padded("BODY", ""), padded("ANNO", "note")), "no sound"},
		{form("8SVX", fibonacci, padded("BODY", "\x00\x01")), "no sound"},
		{form("8SVX", header(4, 0, 8000, 1, 3, 0), body), "compression 3"},
		{form("16SV", fibonacci, body), "compression 1"},
	} {
		if _, err := Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: got %v, want a mention of %q", c.file, err, c.cause)
		}
	}
	if _, err := Decode(make([]byte, MaxFileSize+1)); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("an oversized file: got %v", err)
	}
}

func TestEncodeWritesAStandardFile(t *testing.T) {
	got, err := Encode(Sound{8000, 1, []int16{255, 32767, -32768}}, Plain)
	want := form("8SVX", header(3, 0, 8000, 1, 0, 0x10000), padded("BODY", "\x01\x7f\x80"))
	if err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestEncodeRefusesWhatAFileCannotHold(t *testing.T) {
	one := []int16{1}
	for _, s := range []Sound{{0, 1, one}, {65536, 1, one}, {8000, 3, one}, {8000, 2, one}, {8000, 1, nil}} {
		if _, err := Encode(s, Plain); err == nil {
			t.Errorf("%v was encoded", s)
		}
	}
}

func TestEveryFormatKeepsWhatItCanHold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		format := Format(rapid.IntRange(0, int(Wide)).Draw(t, "format"))
		s := Sound{Rate: rapid.IntRange(1, MaxRate).Draw(t, "rate"), Channels: rapid.IntRange(1, 2).Draw(t, "channels")}
		frames, value := rapid.IntRange(1, 60).Draw(t, "frames"), rapid.Int16()
		if format == Fibonacci || format == Exponential {
			// Both tables have every step from -2 to 2.
			frames, value = 2*frames, rapid.Int16Range(-256, 256)
		}
		s.PCM = rapid.SliceOfN(value, frames*s.Channels, frames*s.Channels).Draw(t, "pcm")
		for i := range s.PCM {
			if format != Wide {
				s.PCM[i] &^= 0xFF
			}
		}
		file, err := Encode(s, format)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Decode(file); err != nil || !equal(got, s) {
			t.Fatalf("got %v, %v; want %v", got, err, s)
		}
	})
}

func TestAFileCutAnywhereInItsBodyPlaysItsStart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOfN(rapid.Byte(), 1, 200).Draw(t, "body")
		lost := rapid.IntRange(0, len(data)-1).Draw(t, "lost")
		file := form("8SVX", usual, unpadded("BODY", string(data)))
		whole, _ := Decode([]byte(file))
		if got, err := Decode([]byte(cut(file, lost))); err != nil || !slices.Equal(got.PCM, whole.PCM[:len(data)-lost]) {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}

func FuzzDecode(f *testing.F) {
	for _, c := range playable {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Decode(data)
		if err != nil {
			return
		}
		if len(s.PCM) > 4*len(data) {
			t.Fatalf("%d bytes gave %d values", len(data), len(s.PCM))
		}
		file, err := Encode(s, Wide)
		if again, _ := Decode(file); err != nil || !equal(again, s) {
			t.Fatalf("the sound does not survive encoding: %v", err)
		}
	})
}
