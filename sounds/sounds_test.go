package sounds

import (
	"io/fs"
	"math"
	"regexp"
	"testing"

	"coverdisk/engine/audio/svx"
	"coverdisk/sounds/recipes"
	"coverdisk/sounds/synth"
)

func TestEveryFileHasOneRecipeAndAPlainName(t *testing.T) {
	plain := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	cues, paths := map[string]bool{}, map[string]bool{}
	for _, r := range recipes.All() {
		if cues[r.Cue] || !plain.MatchString(r.Cue) {
			t.Errorf("%s: a cue's name must be unique, and of small letters, digits and hyphens", r.Path())
		}
		cues[r.Cue], paths[r.Path()] = true, true
	}
	files, _ := fs.Glob(FS, "*/*.8svx")
	for _, file := range files {
		if !paths[file] {
			t.Errorf("%s has no recipe: run go generate ./sounds", file)
		}
	}
}

func TestCues(t *testing.T) {
	for _, r := range recipes.All() {
		t.Run(r.Path(), func(t *testing.T) {
			file, _ := fs.ReadFile(FS, r.Path())
			if !recipes.Matches(file, r.Render()) {
				t.Fatal("the file is not what its recipe makes: run go generate ./sounds")
			}
			sound, _ := svx.Decode(file)
			wave := make(synth.Wave, len(sound.PCM))
			for i, value := range sound.PCM {
				wave[i] = float64(value) / 32768
			}
			checkLevel(t, r, wave)
			checkEnds(t, r, wave)
		})
	}
}

func checkLevel(t *testing.T, r recipes.Recipe, wave synth.Wave) {
	if r.Quieter < 0 || r.Quieter > recipes.MaxQuieter {
		t.Errorf("Quieter is %v, want 0 to %v", r.Quieter, recipes.MaxQuieter)
	}
	if got, want := wave.Loudness(), recipes.Loudness-r.Quieter; math.Abs(got-want) > 1 {
		t.Errorf("loudness is %.1f dB, want %.1f: give it more body, or make it Quieter", got, want)
	}
	var squashed, sum float64
	for i, x := range wave {
		if math.Abs(x) >= 127.0/128 {
			t.Fatalf("frame %d clips", i)
		}
		if math.Abs(x) > 0.93 {
			squashed++
		}
		sum += x
	}
	if share := squashed / float64(len(wave)); share > 0.02 {
		t.Errorf("%.0f%% of it is squashed against the ceiling: make it Quieter", 100*share)
	}
	if offset := sum / float64(len(wave)); math.Abs(offset) > 0.02 {
		t.Errorf("it is off centre by %.3f", offset)
	}
}

func checkEnds(t *testing.T, r recipes.Recipe, wave synth.Wave) {
	const step = 1.0 / 128
	first, last := wave[0], wave[len(wave)-1]
	if !r.Loop {
		if math.Abs(first) > step || math.Abs(last) > step {
			t.Errorf("it clicks: it starts at %.3f and ends at %.3f", first, last)
		}
		return
	}
	var steepest float64
	for i := 1; i < len(wave); i++ {
		steepest = max(steepest, math.Abs(wave[i]-wave[i-1]))
	}
	if jump := math.Abs(first - last); jump > steepest+step {
		t.Errorf("it jumps by %.3f at the seam, and by at most %.3f elsewhere: end the recipe with Seamless", jump, steepest)
	}
}
