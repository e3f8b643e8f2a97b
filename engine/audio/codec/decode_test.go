package codec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/svx"
)

func le32(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }

func wavFile(encoding, channels, rate, bits int, extra, rest string) string {
	format := le32(encoding|channels<<16) + le32(rate) + le32(rate*channels*bits/8) + le32(channels*bits/8|bits<<16) + extra
	return "RIFF" + le32(12+len(format)+len(rest)) + "WAVEfmt " + le32(len(format)) + format + rest
}

const fourBytes = "data\x04\x00\x00\x00\x00\x80\xff\x7f"

func rawSample() string {
	var raw []byte
	for _, value := range audiotest.Sine(8363, 2000, 220).PCM {
		raw = append(raw, byte(value>>8))
	}
	return string(raw)
}

func TestDecodeWAV(t *testing.T) {
	extremes := pcm.Sample{Rate: 8000, Channels: 1, PCM: []int16{-32768, 32767}}
	for _, c := range []struct {
		name, file string
		want       pcm.Sample
	}{
		{"16-bit", wavFile(1, 1, 8000, 16, "", fourBytes), extremes},
		{"8-bit stereo", wavFile(1, 2, 11025, 8, "", fourBytes), pcm.Sample{Rate: 11025, Channels: 2, PCM: []int16{-32768, 0, 32512, -256}}},
		{"extensible", wavFile(0xFFFE, 1, 8000, 16, "\x16\x00\x10\x00\x04\x00\x00\x00\x01\x00"+strings.Repeat("x", 14), fourBytes), extremes},
		{"other chunks", wavFile(1, 1, 8000, 16, "", "LIST\x01\x00\x00\x00x\x00"+fourBytes+"id3 \x02\x00\x00\x00xx"), extremes},
		{"written to a pipe", wavFile(1, 1, 8000, 16, "", "data\xff\xff\xff\xff\x00\x80\xff\x7f\x01"), extremes},
		{"no pad byte", wavFile(1, 1, 8000, 16, "", "LIST\x01\x00\x00\x00x"+fourBytes), extremes},
		{"size never filled in", wavFile(1, 1, 8000, 16, "", "data\x00\x00\x00\x00\x00\x80\xff\x7f"), extremes},
	} {
		got, err := Decode([]byte(c.file))
		if err != nil || got.Rate != c.want.Rate || got.Channels != c.want.Channels || !slices.Equal(got.PCM, c.want.PCM) {
			t.Errorf("%s: got %v, %v; want %v", c.name, got, err, c.want)
		}
	}
}

// The files are a quarter of a second of 440 Hz, with 880 Hz on the right, made by
// "sox -n -r RATE -c CHANNELS FILE synth 0.25 sine 440 sine 880 vol 0.5",
// with "-C 64" for mono.mp3.
func TestDecodeOggAndMP3(t *testing.T) {
	for _, c := range []struct {
		file, before, after string
		rate, channels      int
	}{
		{"mono.ogg", "", "", 22050, 1},
		{"stereo.ogg", "", "", 44100, 2},
		{"mono.mp3", "", "", 22050, 1},
		{"stereo.mp3", "", "", 44100, 2},
		{"mono.mp3", "ID3\x03\x00\x00\x00\x00\x00\x04\xff\xfb\x90\x00", "TAG" + strings.Repeat(" ", 125), 22050, 1},
	} {
		data := []byte(c.before + string(audiotest.Must(os.ReadFile("testdata/"+c.file))) + c.after)
		s, err := Decode(data)
		if err != nil || !Sniff(data) {
			t.Fatalf("%s: %v; sniffed: %v", c.file, err, Sniff(data))
		}
		if d := s.Duration(); s.Rate != c.rate || s.Channels != c.channels || d < 249*time.Millisecond || d > 350*time.Millisecond {
			t.Errorf("%s: %d Hz, %d channels, %v", c.file, s.Rate, s.Channels, d)
		}
		for side := range s.Channels {
			if got := audiotest.Strength(audiotest.Channel(s, side)[c.rate/10:c.rate/5], s.Rate, 440*float64(side+1)); math.Abs(got-0.5) > 0.05 {
				t.Errorf("%s: channel %d has its tone at %.2f, want 0.5", c.file, side, got)
			}
		}
	}
}

func TestDecodeNamesTheCause(t *testing.T) {
	for _, c := range []struct {
		file, cause string
		sound       bool
	}{
		{"", "empty", false},
		{"baa\n", "text", false},
		{rawSample(), "raw Amiga sample", true},
		{"\xff\xfb\x12\x08" + rawSample(), "raw Amiga sample", true},
		{"PP20\x09\x0a\x0c\x0d\x01\x93\x02", "PowerPacker", true},
		{"FORM\x00\x00\x00\x04ILBM", `"ILBM"`, false},
		{"FORM\x00\x00\x00\x04AIFF", "AIFF", true},
		{"FORM\x00\x00\x00\x048SVX", "VHDR", true},
		{"FORM\x00\x00", "cut short", false},
		{"\x1f\x8b\x08\x00\x00\x00", "no sound format", false},
		{"\xe3\x10\x00\x01" + rawSample(), "icon", false},
		{wavFile(1, 1, 8000, 0, "", fourBytes), "0 bits", true},
		{wavFile(1, 600, 8000, 16, "", fourBytes), "600 channels", true},
		{wavFile(1, 1, 0, 16, "", fourBytes), "0 Hz", true},
		{wavFile(1, 1, 1<<30, 16, "", fourBytes), "rate", true},
		{wavFile(1, 1, 8000, 16, "", ""), "no sound", true},

		{"OggS\x00\x02\x01vorbis", "damaged", true},
		{"ID3\x03\x00\x00\x00\x00\x00\x00", "damaged", true},
	} {
		if _, err := Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.24q: got %v, want a mention of %q", c.file, err, c.cause)
		}
		if got := Sniff([]byte(c.file)); got != c.sound {
			t.Errorf("%.24q: Sniff is %v", c.file, got)
		}
	}
}

func TestSniffNeverClaimsText(t *testing.T) {
	for _, text := range []string{
		"\xff\xfe#\x00#\x00#\x00\n\x00", "\xfe\xff\x00#\x00#\x00\n", "\xef\xbb\xbf#####\r\n\x1a\x1a",
		strings.Repeat("X\x00", 99), strings.Repeat("X", 99) + "\x00\x00", strings.Repeat("\xe9\xe9\xe9XXX", 99),
		"ID3 is my maze\nXXX\n", "OggS\nXXX\n", "PP20 levels\n#####\n", "PP20\nXXX\n\x00\x00", "FORM of 8SVX\n", "RIFF on WAVE\n", "\xff\xfbber\n",
	} {
		if Sniff([]byte(text)) {
			t.Errorf("claimed %.24q", text)
		}
	}
}

func TestConvertKeepsRateChannelsAndValues(t *testing.T) {
	amiga := audiotest.Must(Encode8SVX(&pcm.Sample{Rate: 12000, Channels: 2, PCM: []int16{-128 * 256, 127 * 256, 256, 0}}))
	got := audiotest.Must(EncodeWAV(audiotest.Must(Decode(amiga))))
	if want := wavFile(1, 2, 12000, 16, "", "data"+le32(8)+"\x00\x80\x00\x7f\x00\x01\x00\x00"); !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEncode8SVXResamplesHighRatesWithoutAliasing(t *testing.T) {
	for hz, want := range map[float64]float64{1000: 0.5, 47000: 0} { // 47000 would fold down to 1000
		s := audiotest.Must(Decode(audiotest.Must(Encode8SVX(audiotest.Sine(96000, 9600, hz)))))
		if got := audiotest.Strength(audiotest.Channel(s, 0), s.Rate, 1000); s.Rate != 48000 || s.Frames() != 4800 || math.Abs(got-want) > 0.01 {
			t.Errorf("%v Hz: %d frames at %d Hz, with 1000 Hz at %.3f", hz, s.Frames(), s.Rate, got)
		}
	}
}

func TestAFileThatHasLostAnEndPlaysWhatIsThere(t *testing.T) {
	mp3, ogg := audiotest.Must(os.ReadFile("testdata/stereo.mp3")), audiotest.Must(os.ReadFile("testdata/stereo.ogg"))
	for name, data := range map[string][]byte{"MP3, start": mp3[700:], "MP3, end": mp3[:4000], "Ogg, end": ogg[:len(ogg)-200]} {
		s, err := Decode(data)
		if err != nil || !Sniff(data) || s.Duration() < 150*time.Millisecond {
			t.Fatalf("%s: %v of sound, and %v", name, s.Duration(), err)
		}
		if got := audiotest.Strength(audiotest.Channel(s, 0)[4410:6615], s.Rate, 440); math.Abs(got-0.5) > 0.05 {
			t.Errorf("%s: the tone is at %.2f", name, got)
		}
	}
}

func TestPowerPacker(t *testing.T) {
	// Backwards: the literals "c", "b" and "a", then six bytes from three further on.
	bits := "0" + "10" + "01100011" + "01100010" + "01100001" + "11" + "0" + "0000010" + "001"
	packed := make([]byte, len(bits)/8)
	for i, bit := range bits {
		packed[len(packed)-1-i/8] |= byte(bit-'0') << (i % 8)
	}
	file := "PP20\x09\x0a\x0c\x0d" + string(packed) + "\x00\x00\x09\x00"
	if got, err := Decrunch([]byte(file)); string(got) != "abcabcabc" {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Decrunch([]byte(file[:8] + file[10:])); err == nil {
		t.Error("a file that lost two bytes was unpacked")
	}
}

func TestARawSamplePlaysOnlyWhenAskedFor(t *testing.T) {
	if _, err := Decode([]byte(rawSample())); !errors.Is(err, ErrRaw) {
		t.Errorf("got %v", err)
	}
	if s := audiotest.Must(DecodeRaw([]byte{0x80, 0, 0x7F}, 16726)); s.Rate != 16726 || !slices.Equal(s.PCM, []int16{-32768, 0, 32512}) {
		t.Errorf("got %v", s)
	}
}

func TestLittleEndian16SV(t *testing.T) {
	wide, widened := audiotest.Sine(8000, 800, 173), audiotest.Sine(8000, 800, 3100)
	for i := range widened.PCM {
		widened.PCM[i] &^= 0xFF
	}
	for _, c := range []struct {
		sample *pcm.Sample
		order  binary.ByteOrder
	}{{wide, binary.LittleEndian}, {wide, binary.BigEndian}, {widened, binary.BigEndian}} {
		file := audiotest.Must(svx.Encode(svx.Sound(*c.sample), svx.Wide))
		audiotest.Must(binary.Encode(file[len(file)-1600:], c.order, c.sample.PCM))
		if got := audiotest.Must(Decode(file)); !slices.Equal(got.PCM, c.sample.PCM) {
			t.Errorf("%v: begins %v, want %v", c.order, got.PCM[:4], c.sample.PCM[:4])
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(wavFile(1, 2, 8000, 16, "", fourBytes)))
	f.Add(audiotest.Must(Encode8SVX(audiotest.Sine(8000, 20, 440))))
	f.Add(audiotest.Must(os.ReadFile("testdata/mono.mp3")))
	f.Add(audiotest.Must(os.ReadFile("testdata/mono.ogg")))
	f.Fuzz(func(t *testing.T, data []byte) {
		Sniff(data)
		s, err := Decode(data)
		if err != nil {
			return
		}
		if _, err := Encode8SVX(s); err != nil {
			t.Fatalf("a playable sound cannot be converted: %v", err)
		}
	})
}
