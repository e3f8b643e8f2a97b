package tracker

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"coverdisk/engine/audio/audiotest"
)

// sketch makes a module from cells such as "1.8.0 428 1 C20": pattern, row and channel;
// period; instrument; effect. Instrument 1 is a loop, and 2 a falling note of a third of a second.
func sketch(channels int, cells ...string) *Module {
	m := &Module{Title: "Sketch", Channels: channels, Instruments: make([]Instrument, 31)}
	m.Instruments[0] = Instrument{Name: "loop", Volume: 48, Data: make([]int8, 64), LoopStart: 32, LoopLength: 32}
	m.Instruments[1] = Instrument{Name: "fall", Volume: 64, Finetune: -3, Data: make([]int8, 2800)}
	for i := range m.Instruments[0].Data {
		m.Instruments[0].Data[i] = int8(100 * math.Sin(float64(i)*math.Pi/8))
	}
	for i := range m.Instruments[1].Data {
		m.Instruments[1].Data[i] = int8(float64(2800-i) / 28 * math.Sin(math.Sqrt(float64(i))*20))
	}
	for _, text := range cells {
		var pattern, row, channel, effect int
		var c Cell
		audiotest.Must(fmt.Sscanf(text, "%d.%d.%d %d %d %X", &pattern, &row, &channel, &c.Period, &c.Instrument, &effect))
		c.Effect, c.Value = Effect(effect>>8), uint8(effect)
		for len(m.Patterns) <= pattern {
			m.Orders, m.Patterns = append(m.Orders, len(m.Patterns)), append(m.Patterns, make([]Cell, Rows*channels))
		}
		m.Patterns[pattern][row*channels+channel] = c
	}
	return m
}

func fileOf(channels int, cells ...string) []byte {
	return audiotest.Must(sketch(channels, cells...).Write())
}

func TestASongsLength(t *testing.T) {
	const row = 120 * time.Millisecond
	for name, c := range map[string]struct {
		cells []string
		want  time.Duration
	}{
		"one pattern":           {[]string{"0.0.0 0 0 0"}, 64 * row},
		"a speed":               {[]string{"0.32.0 0 0 F03"}, 48 * row},
		"a tempo, a tick late":  {[]string{"0.0.0 0 0 FFA"}, 32*row + 10*time.Millisecond},
		"a break, in decimal":   {[]string{"0.3.0 0 0 D10", "1.0.0 0 0 0"}, (4 + 54) * row},
		"a jump back":           {[]string{"1.9.0 0 0 B00"}, 74 * row},
		"a loop":                {[]string{"0.4.0 0 0 E60", "0.7.0 0 0 E62"}, (64 + 8) * row},
		"a loop within a loop":  {[]string{"0.1.0 0 0 E61", "0.3.1 0 0 E61"}, (60 + 12) * row},
		"a delayed row":         {[]string{"0.0.0 0 0 EE3"}, 67 * row},
		"two tunes in one file": {[]string{"0.0.0 0 0 F03", "0.9.0 0 0 B00", "1.9.0 0 0 B01"}, 15 * row},
		"a loop without end":    {[]string{"0.1.0 0 0 E61", "0.3.0 0 0 E61"}, MaxLength},
	} {
		if got := audiotest.Must(Read(fileOf(4, c.cells...))).Length(); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	for _, channels := range []int{2, 4, 8, 32} {
		want := sketch(channels, "1.63.1 113 2 A0F")
		got := audiotest.Must(Read(audiotest.Must(want.Write())))
		if got.Title != want.Title || !reflect.DeepEqual(got.Patterns, want.Patterns) || !reflect.DeepEqual(got.Instruments[:2], want.Instruments[:2]) {
			t.Errorf("%d channels: got %+v", channels, got.Instruments[0])
		}
	}
}

// soundTracker takes the mark and the last 16 instruments out of a file.
func soundTracker(file []byte) []byte { return slices.Concat(file[:470], file[950:1080], file[1084:]) }

func TestAFileCutShortPlaysWhatIsThere(t *testing.T) {
	file := fileOf(4, "0.0.0 428 1 0", "1.0.0 428 2 0")
	for size := 1100; size < len(file); size += 97 {
		m, err := Read(file[:size])
		if err != nil || m.Frames() != 128*6*960 {
			t.Fatalf("%d bytes: %v", size, err)
		}
		m.Once().Fill(make([][2]float32, 5000))
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	padding := strings.Repeat("\x00", 2000)
	wide := fileOf(4, "0.0.0 428 1 0")
	copy(wide[markAt:], "64CH")
	for file, cause := range map[string]string{
		"Extended Module: " + padding: "FastTracker II", padding[:44] + "SCRM" + padding: "Scream Tracker 3",
		"IMPM" + padding: "Impulse Tracker", "MMD1" + padding: "OctaMED", string(wide): "64 channels",
		padding: "not a ProTracker", strings.Repeat("M.K.", 600): "not a ProTracker", "MMD is my maze\nXXX": "not a ProTracker",
	} {
		_, err := Read([]byte(file))
		if err == nil || !strings.Contains(err.Error(), cause) || Sniff([]byte(file)) == (cause == "not a ProTracker") {
			t.Errorf("%.20q: got %v", file, err)
		}
	}
}

func TestTheAmigasOwnSoundIsHardPannedAndDuller(t *testing.T) {
	sides := func(amiga bool, cells ...string) (left, right float64) {
		p, frames := sketch(4, append(cells, "0.0.0 113 1 0")...).Loop(), make([][2]float32, 4800)
		p.Amiga = amiga
		for _, frame := range frames[:p.Fill(frames)] {
			left, right = max(left, float64(frame[0])), max(right, float64(frame[1]))
		}
		return left, right
	}
	softLeft, softRight := sides(false)
	left, right := sides(true)
	lit, _ := sides(true, "0.0.1 0 0 E00")
	if math.Abs(softLeft/softRight-3) > 0.01 || right > 1e-6 || left > 0.95*(softLeft+softRight) || lit > 0.97*left {
		t.Errorf("soft %.3f and %.3f; the Amiga's %.3f and %.3f; with the lamp %.3f", softLeft, softRight, left, right, lit)
	}
}

// compare renders a file here and with openmpt123. It returns how alike the two are, up to 1, in
// loudness over time and in their spectra over time.
func compare(t *testing.T, path string, window int) (envelope, spectrum float64) {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.raw")
	if said, err := exec.Command("openmpt123", "--batch", "--quiet", "--no-float", "--samplerate", strconv.Itoa(Rate), "-o", out, path).CombinedOutput(); err != nil {
		t.Fatalf("openmpt123, which .ci/run installs: %v\n%s", err, said)
	}
	raw := audiotest.Must(os.ReadFile(out))
	m := audiotest.Must(Read(audiotest.Must(os.ReadFile(path))))
	if theirs := len(raw)/4 - Rate/10; math.Abs(float64(m.Frames()-theirs)) > float64(theirs)/100 { // it adds a tenth of a second
		t.Errorf("%d frames, want %d", m.Frames(), theirs)
	}
	var levels, spectra [2][]float64
	frames, waves := make([][2]float32, window), [2][]float64{make([]float64, window), make([]float64, window)}
	for p := m.Once(); p.Fill(frames) == window && len(raw) >= 4*window; raw = raw[4*window:] {
		for side := range 2 {
			for i, frame := range frames {
				waves[0][i], waves[1][i] = float64(frame[side]), float64(int16(binary.LittleEndian.Uint16(raw[4*i+2*side:])))/32768
			}
			for who, wave := range waves {
				levels[who] = append(levels[who], math.Sqrt(dot(wave, wave)))
				for hz := 200.0; side == 0 && hz < 1400; hz += 50 {
					spectra[who] = append(spectra[who], audiotest.Strength(wave[:960], Rate, hz))
				}
			}
		}
	}
	alike := func(pair [2][]float64) float64 {
		return 2 * dot(pair[0], pair[1]) / (dot(pair[0], pair[0]) + dot(pair[1], pair[1]))
	}
	return alike(levels), alike(spectra)
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func TestEveryEffectAgreesWithOpenMPT(t *testing.T) {
	// Each is the first rows of a channel: period, instrument and effect.
	files := map[string][]byte{}
	for name, rows := range map[string]string{
		"arpeggio": "428 1 047, 0 0 037, 0 0 0", "slides": "428 1 108, 0 0 1FF, 0 0 230, 0 0 2FF",
		"slide to note": "428 1 0, 214 0 310, 0 0 300, 0 0 504, 0 0 300", "vibrato": "254 1 48F, 0 0 400, 0 0 602, 0 0 440",
		"vibrato waves": "254 1 E41, 0 0 48F, 0 0 E42, 0 0 400, 0 0 400", "tremolo": "428 1 788, 0 0 700, 0 0 E72, 0 0 700",
		"pan": "428 1 8FF, 0 0 880, 0 0 E80", "offset": "428 2 904, 0 0 0, 428 2 900, 428 2 920",
		"volumes": "428 1 A04, 0 0 A80, 0 0 C10, 0 0 EAF, 0 0 EB8", "nudges": "214 1 E1F, 0 0 E1F, 0 0 E2F",
		"glissando": "428 1 E31, 214 0 308, 0 0 300, 0 0 300", "finetune": "214 1 E57, 0 0 0, 214 1 E58",
		"retrigger": "428 2 E92, 0 0 E93, 0 0 0", "cut and delay": "428 1 EC3, 214 2 ED4, 0 0 0",
		"delayed row": "428 2 EE2, 214 1 0", "change of sample": "428 1 0, 0 0 C08, 0 1 0, 0 2 0, 0 0 0", "inverted loop": "428 1 EF4",
	} {
		cells := []string{"0.5.1 0 0 D00"}
		for row, text := range strings.Split(rows, ", ") {
			cells = append(cells, fmt.Sprintf("0.%d.0 %s", row, text))
		}
		files[name] = fileOf(4, cells...)
	}
	files["32 channels"] = fileOf(32, "0.0.31 428 1 0", "0.2.17 57 2 0", "0.3.4 1712 1 0", "0.5.0 0 0 D00")
	cells := []string{"0.40.1 0 0 F01"}
	for row := range 40 {
		cells = append(cells, fmt.Sprintf("0.%d.%d %d 2 0", row, row%4, Periods[7*row%36]))
	}
	old := sketch(4, cells...)
	old.Instruments[1].Finetune = 0
	files["15 samples"] = soundTracker(audiotest.Must(old.Write()))
	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "sketch.mod")
			audiotest.Must(0, os.WriteFile(path, file, 0o644))
			if envelope, spectrum := compare(t, path, 960); !(envelope > 0.99 && spectrum > 0.97) {
				t.Errorf("the envelopes agree to %.3f, and the spectra to %.3f", envelope, spectrum)
			}
		})
	}
}

// These come with Debian's circuslinux-data. The soak adds those of tecnoballz-data.
func TestRealModulesAgreeWithOpenMPT(t *testing.T) {
	paths := []string{"/usr/share/games/circuslinux/data/music/hiscreen.mod"}
	if os.Getenv("COVERDISK_SOAK") != "" {
		paths = slices.Concat(audiotest.Must(filepath.Glob("/usr/share/games/circuslinux/data/music/*.mod")), audiotest.Must(filepath.Glob("/usr/share/games/tecnoballz/musics/*.mod")))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if strangerIn(audiotest.Must(os.ReadFile(path))) != "" {
				return
			}
			envelope, spectrum := compare(t, path, Rate/4)
			if t.Logf("the envelopes agree to %.3f, and the spectra to %.3f", envelope, spectrum); !(envelope > 0.99 && spectrum > 0.9) {
				t.Fail()
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	file := fileOf(4, "0.0.0 428 1 EF8", "0.1.1 113 2 9FF", "0.2.0 0 0 E62", "0.3.0 0 0 B7F")
	f.Add(file)
	f.Add(soundTracker(file))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Read(data)
		if err != nil {
			return
		}
		frames := make([][2]float32, Rate/2)
		for _, frame := range frames[:m.Once().Fill(frames)] {
			if !(math.Abs(float64(frame[0])) < 100) {
				t.Fatalf("a value is %v", frame[0])
			}
		}
		for i := range m.Instruments {
			m.Instruments[i].Sample()
		}
	})
}

func BenchmarkPlayOneSecond(b *testing.B) {
	for _, channels := range []int{4, 8, 32} {
		b.Run(fmt.Sprint(channels, "_channels"), func(b *testing.B) {
			var cells []string
			for channel := range channels {
				cells = append(cells, fmt.Sprintf("0.0.%d 214 1 444", channel))
			}
			p, frames := sketch(channels, cells...).Loop(), make([][2]float32, 64)
			b.ReportAllocs()
			for b.Loop() {
				for range Rate / len(frames) {
					p.Fill(frames)
				}
			}
		})
	}
}
