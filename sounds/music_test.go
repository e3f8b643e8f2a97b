package sounds

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/tracker"
	"coverdisk/sounds/recipes"
	"coverdisk/sounds/score"
)

const (
	// tuneLoudness is every tune's mean level in its file, within half a decibel.
	tuneLoudness = -23.5
	usualVolume  = 0.7 // the music's, until the player changes it
)

func decibels(power float64) float64 { return 10 * math.Log10(power) }

func TestEveryCueStandsClearOfTheMusic(t *testing.T) {
	music := tuneLoudness + 0.5 + audio.Decibels(audio.MusicGain*usualVolume*usualVolume)
	if quietest := float64(recipes.Loudness - recipes.MaxQuieter); quietest < music+6 {
		t.Errorf("the quietest cue is at %.1f dB, and the music at %.1f", quietest, music)
	}
}

func TestTunes(t *testing.T) {
	for _, source := range audiotest.Must(filepath.Glob("music/*.score")) {
		name := strings.TrimSuffix(filepath.Base(source), ".score")
		t.Run(name, func(t *testing.T) {
			built, err := score.Build(string(audiotest.Must(os.ReadFile(source))))
			if err != nil {
				t.Fatal(err)
			}
			file, _ := fs.ReadFile(FS, "music/"+name+".mod")
			if !score.Matches(file, built) {
				t.Fatal("the file is not what its score makes: run go generate ./sounds")
			}
			module := audiotest.Must(tracker.Read(file))
			jingle := name == "music-win" || name == "music-lose"
			if length := module.Length(); jingle && length > 8*time.Second || !jingle && length < 90*time.Second || len(file) > 160<<10 {
				t.Errorf("it lasts %v, and takes %d KiB", length, len(file)>>10)
			}
			heard := listen(module)
			if math.Abs(heard.loudness-tuneLoudness) > 0.5 {
				t.Errorf("it is at %.1f dB: multiply its level by %.2f", heard.loudness, math.Pow(10, (tuneLoudness-heard.loudness)/20))
			}
			if heard.peak > 0.9 {
				t.Errorf("it peaks at %.2f", heard.peak)
			}
			if jingle && heard.last > 0.001 {
				t.Errorf("it is cut off at %.3f", heard.last)
			}
			if !jingle && (heard.seamStep > heard.step || heard.longestGap > tracker.Rate) {
				t.Errorf("it repeats with a step of %.2f, and has a gap of %d frames", heard.seamStep, heard.longestGap)
			}
		})
	}
}

// hearing is what was measured of one pass and the start of the next.
type hearing struct {
	loudness       float64 // without the deep bass, as synth.Wave.Loudness has it
	peak, last     float32
	step, seamStep float32 // the largest from one frame to the next
	longestGap     int
}

func listen(module *tracker.Module) (h hearing) {
	const seam = 2000 // frames on each side
	frames, player, block := module.Frames(), module.Loop(), make([][2]float32, 1000)
	var energy float64
	var before, deep, deeper float32
	var gap int
	for at := 0; at < frames+seam; {
		for _, frame := range block[:player.Fill(block)] {
			x := (frame[0] + frame[1]) / 2
			deep += (x - deep) * 0.014
			deeper += (x - deep - deeper) * 0.014
			energy += float64((x - deep - deeper) * (x - deep - deeper))
			gap++
			if abs(x) > 0.001 {
				gap = 0
			}
			h.longestGap = max(h.longestGap, gap)
			if size := abs(frame[0]); size > h.peak {
				h.peak = size
			}
			if step := abs(x - before); at >= frames-seam && step > h.seamStep {
				h.seamStep = step
			} else if at < frames-seam && step > h.step {
				h.step = step
			}
			if at == frames-1 {
				h.last = abs(x)
			}
			before = x
			at++
		}
	}
	h.loudness = decibels(energy / float64(frames))
	return h
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
