package codec

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/pcm"
)

// recording is a seeded sound of chords, noise and sharp attacks, which makes an
// encoder use all its kinds of block and most of its tables.
func recording(seed uint64, rate, channels int, seconds float64) []byte {
	random := rand.New(rand.NewPCG(seed, 13))
	hz := 100 + 400*random.Float64()
	var raw []byte
	for i := range int(seconds * float64(rate)) {
		at := float64(i) / float64(rate)
		drum := math.Exp(-60*math.Mod(at, 0.17)) * (2*random.Float64() - 1)
		for channel := range channels {
			own := math.Sin(2 * math.Pi * (hz*float64(channel+2) + 900*at) * at)
			value := 0.25*math.Sin(2*math.Pi*hz*at) + 0.3*at/seconds*own + 0.3*drum + 0.01*random.Float64()
			raw = binary.LittleEndian.AppendUint16(raw, uint16(pcm.Quantise(float32(value))))
		}
	}
	return raw
}

// job is a file for ffmpeg to write, in a run with many others: starting it takes longer than the work.
type job struct {
	name           string
	rate, channels int
	options        string
}

func ffmpeg(t *testing.T, folder string, arguments []string) {
	t.Helper()
	command := exec.Command("ffmpeg", append([]string{"-v", "error", "-nostdin"}, arguments...)...)
	command.Dir = folder
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("ffmpeg, which .ci/run installs: %v\n%s", err, out)
	}
}

func encode(t *testing.T, seconds float64, jobs []job) (folder string) {
	folder = t.TempDir()
	var inputs, outputs []string
	for i, j := range jobs {
		audiotest.Must(0, os.WriteFile(filepath.Join(folder, j.name+".in"), recording(uint64(i), j.rate, j.channels, seconds), 0o644))
		inputs = append(inputs, strings.Fields(fmt.Sprintf("-f s16le -ar %d -ac %d -i %s.in", j.rate, j.channels, j.name))...)
		outputs = append(outputs, strings.Fields(fmt.Sprintf("-map %d %s %s", i, j.options, j.name))...)
	}
	ffmpeg(t, folder, append(inputs, outputs...))
	return folder
}

// agree has ffmpeg write each file and read it back, and wants the same from Decode.
func agree(t *testing.T, seconds float64, jobs []job) {
	folder := encode(t, seconds, jobs)
	var inputs, outputs []string
	for i, j := range jobs {
		inputs = append(inputs, "-i", j.name)
		outputs = append(outputs, strings.Fields(fmt.Sprintf("-map %d:a -ac %d -f s16le %s.out", i, min(j.channels, 2), j.name))...)
	}
	ffmpeg(t, folder, append(inputs, outputs...))
	worst := math.Inf(1)
	for _, j := range jobs {
		data := audiotest.Must(os.ReadFile(filepath.Join(folder, j.name)))
		got, err := Decode(data)
		if err != nil || !Sniff(data) {
			t.Errorf("%s: %v; sniffed: %v", j.name, err, Sniff(data))
			continue
		}
		raw := audiotest.Must(os.ReadFile(filepath.Join(folder, j.name+".out")))
		want := make([]int16, len(raw)/2)
		audiotest.Must(binary.Decode(raw, binary.LittleEndian, want))
		length := len(want)
		if strings.HasSuffix(j.name, ".ogg") { // ffmpeg may leave the end of a Vorbis file untrimmed
			length = int(seconds*float64(j.rate)) * min(j.channels, 2)
		}
		var signal, noise float64
		for i := range min(len(want), len(got.PCM)) {
			signal += math.Pow(float64(want[i]), 2)
			noise += math.Pow(float64(want[i])-float64(got.PCM[i]), 2)
		}
		ratio := 10 * math.Log10(signal/noise)
		if got.Rate != j.rate || len(got.PCM) != length || !(ratio >= 60) {
			t.Errorf("%s: %d values at %d Hz agree to %.0f dB, want %d at %d Hz", j.name, len(got.PCM), got.Rate, ratio, length, j.rate)
		}
		worst = min(worst, ratio)
	}
	t.Logf("%d files agree to %.0f dB or more", len(jobs), worst)
}

// The soak takes every rate, bit rate and kind of stereo that LAME writes. Otherwise
// each rate has a seeded few.
func TestMP3AgreesWithFFmpeg(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 13))
	var few []job
	for _, rate := range []int{8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000} {
		qualities := []string{"-q:a 0", "-q:a 5", "-q:a 9", "-abr 1 -b:a 48k", "-write_xing 0", "-reservoir 0"}
		for _, kilobits := range []int{8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 192, 224, 256, 320} {
			if rate < 16000 && kilobits <= 64 || 16000 <= rate && rate < 32000 && kilobits <= 160 || rate >= 32000 && kilobits >= 32 && kilobits != 144 {
				qualities = append(qualities, fmt.Sprintf("-b:a %dk", kilobits))
			}
		}
		var all []job
		for _, quality := range qualities {
			for i, mode := range []string{"", "-joint_stereo 1", "-joint_stereo 0"} {
				name := strings.NewReplacer(" ", "", ":", "").Replace(fmt.Sprint(rate, quality, mode, ".mp3"))
				all = append(all, job{name, rate, min(i+1, 2), quality + " " + mode})
			}
		}
		if os.Getenv("COVERDISK_SOAK") != "" {
			agree(t, 3, all)
		}
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		few = append(few, all[:3]...)
	}
	agree(t, 0.5, append(few, job{"default.mp3", 22050, 1, "-metadata title=Baa -write_id3v1 1"}))
}

func TestOtherFormatsAgreeWithFFmpeg(t *testing.T) {
	jobs := []job{
		{"rf64.wav", 44100, 2, "-rf64 always"},
		{"wide.flac", 24000, 1, "-sample_fmt s32"},
		{"stereo.flac", 44100, 2, ""},
		{"flac.oga", 44100, 2, ""},
		{"stereo.ogg", 44100, 2, ""},
		{"mono.ogg", 8000, 1, ""},
		{"six.ogg", 48000, 6, ""},
		{"five.ogg", 48000, 5, ""},
		{"eight.ogg", 48000, 8, ""},
		{"six.flac", 48000, 6, ""},
	}
	for channels := 3; channels <= 8; channels++ {
		jobs = append(jobs, job{fmt.Sprint(channels, ".wav"), 22050, channels, ""})
	}
	for extension, encodings := range map[string]string{
		".wav":  "u8 s16le s24le s32le f32le f64le mulaw alaw",
		".aiff": "s8 u8 s16be s16le s24be s32be f32be f64be mulaw alaw",
		".au":   "s8 s16be s24be f32be mulaw alaw",
	} {
		for i, encoding := range strings.Fields(encodings) {
			jobs = append(jobs, job{encoding + extension, 11025, 1 + i%2, "-c:a pcm_" + encoding})
		}
	}
	agree(t, 0.3, jobs)
}

func TestWhatDoesNotPlayIsRefusedByName(t *testing.T) {
	jobs := []job{
		{"Opus.opus", 48000, 1, ""}, {"Opus.webm", 48000, 1, ""}, {"AAC.aac", 44100, 1, ""}, {"AAC.m4a", 44100, 1, ""},
		{"AAC.tagged.aac", 44100, 1, "-write_id3v2 1"}, {"MP2.mp2", 44100, 1, ""}, {"WMA.wma", 44100, 1, ""}, {"AC-3.ac3", 44100, 1, ""},
		{"ADPCM.ms.wav", 8000, 1, "-c:a adpcm_ms"}, {"ADPCM.ima.wav", 8000, 1, "-c:a adpcm_ima_wav"}, {"ADPCM.aiff", 8000, 1, "-c:a adpcm_ima_qt"},
	}
	folder := encode(t, 0.2, jobs)
	for _, j := range jobs {
		data := audiotest.Must(os.ReadFile(filepath.Join(folder, j.name)))
		name, _, _ := strings.Cut(j.name, ".")
		if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), name) || !Sniff(data) {
			t.Errorf("%s: got %v; sniffed: %v", j.name, err, Sniff(data))
		}
	}
}

func TestJoinedFilesPlayWhole(t *testing.T) {
	for _, names := range [][2]string{{"mono.ogg", "stereo.ogg"}, {"stereo.ogg", "stereo.ogg"}, {"stereo.mp3", "mono.mp3"}} {
		first, second := audiotest.Must(os.ReadFile("testdata/"+names[0])), audiotest.Must(os.ReadFile("testdata/"+names[1]))
		a, b := audiotest.Must(Decode(first)), audiotest.Must(Decode(second))
		both := audiotest.Must(Decode(bytes.Join([][]byte{first, second}, nil)))
		if missing := a.Duration() + b.Duration() - both.Duration(); math.Abs(missing.Seconds()) > 0.001 || !slices.Equal(both.PCM[:len(a.PCM)], a.PCM) {
			t.Errorf("%v: %v and %v became %v", names, a.Duration(), b.Duration(), both.Duration())
		}
	}
}
