package sampler_test

import (
	"archive/zip"
	"bytes"
	"image"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/sounds"
)

func TestMain(m *testing.M) { playtest.Main(m) }

// eachDevice tries every device in the soak, and otherwise those that are most telling.
func eachDevice(t *testing.T, quick []input.Device, test func(*testing.T, input.Device)) {
	if os.Getenv("COVERDISK_SOAK") != "" {
		playtest.EachDevice(t, test)
		return
	}
	for _, device := range quick {
		test(t, device)
	}
}

func write(t *testing.T, folder, name string, data []byte) string {
	path := filepath.Join(folder, name)
	audiotest.Must(0, os.MkdirAll(filepath.Dir(path), 0o755))
	audiotest.Must(0, os.WriteFile(path, data, 0o644))
	return path
}

func tone(hz float64) []byte { return audiotest.Must(codec.EncodeWAV(audiotest.Sine(8000, 8000, hz))) }

// homeRecording is two seconds of hiss, with a faint bleat from 1 s to 1.5 s.
func homeRecording() []byte {
	s, random := &pcm.Sample{Rate: 22050, Channels: 1}, rand.New(rand.NewPCG(1, 1))
	for i := range 2 * s.Rate {
		at, bleat := float64(i)/float64(s.Rate), 0.0
		if 1 <= at && at < 1.5 {
			bleat = 900 * math.Sin(2*math.Pi*600*at) * (1 - 0.3*math.Sin(60*at)) * (2.2 - at)
		}
		s.PCM = append(s.PCM, int16(bleat+40*random.Float64()))
	}
	return audiotest.Must(codec.EncodeWAV(s))
}

func installed(t *testing.T, p *playtest.Player, name string) *pcm.Sample {
	t.Helper()
	sample, err := codec.Decode(audiotest.Must(os.ReadFile(filepath.Join(p.Home, "sounds", name))))
	if err != nil {
		t.Fatal(err)
	}
	return sample
}

// beside presses a button beneath a list, and keeps the list's selection.
func beside(p *playtest.Player, label string) {
	if p.Device != input.Mouse {
		p.Do(input.Right)
	}
	p.Choose(label)
}

func TestEachDeviceAloneMakesACueOfAHomeRecordingAndRestoresIt(t *testing.T) {
	eachDevice(t, []input.Device{input.Keyboard}, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device)
		source := write(t, p.Home, "Amiga/bleat.wav", homeRecording())
		write(t, p.Home, "Amiga/notes.txt", []byte("no sound here"))
		p.Choose("Sounds")
		p.Expect("sound01: built-in")
		beside(p, "Replace…")
		p.Choose("Coverdisk")
		p.Choose("Amiga")
		p.Choose("bleat.wav")
		p.Expect("Start 0.00")
		p.Shot("sampler-untidy")
		if device == input.Mouse {
			p.Choose("Tidy up")
			p.Choose("Use it")
		} else {
			p.Do(input.Confirm, input.Confirm)
		}
		p.Expect("★ bleat.wav")
		p.Shot("sound-board")
		cue := installed(t, p, "sound01.wav")
		level := audiotest.Strength(audiotest.Channel(cue, 0), cue.Rate, 600)
		if seconds := cue.Duration().Seconds(); seconds < 0.5 || seconds > 0.6 || level < 0.15 || !bytes.Equal(audiotest.Must(os.ReadFile(source)), homeRecording()) {
			t.Errorf("the cue lasts %.2f s, with its tone at %.2f", seconds, level)
		}
		p.Choose("Restore")
		p.Expect("sound01: built-in")
		installed(t, p, "replaced/sound01.wav")
	})
}

func TestThePickerPlaysTheFocusedFileAndNeverARawOne(t *testing.T) {
	p := playtest.Start(t, input.Keyboard)
	write(t, p.Home, "Amiga/a whistle.wav", tone(1234))
	write(t, p.Home, "Amiga/bass", raw())
	write(t, p.Home, "Amiga/notes.txt", []byte("no sound here"))
	p.Choose("Sounds")
	beside(p, "Replace…")
	p.Choose("Coverdisk")
	p.Choose("Amiga")
	p.Expect("notes.txt")
	p.Listen(time.Second)
	p.Do(input.Down)
	p.Expect("8000 Hz mono")
	p.Shot("sampler-picker")
	if level := p.Listen(time.Second / 2).Tone(1234); level < 0.2 {
		t.Errorf("the whistle is at %.2f", level)
	}
	p.Do(input.Down)
	p.Expect("no header")
	p.Listen(time.Second / 2)
	if peak := p.Listen(time.Second / 4).Peak(); peak > 0.001 {
		t.Errorf("something plays, at %.3f", peak)
	}
	p.Do(input.Down)
	p.Expect("the file is text")
	p.Shot("sampler-picker-text")
}

func TestEachDeviceAloneTrimsPitchesAndReverses(t *testing.T) {
	eachDevice(t, []input.Device{input.Mouse, input.Gamepad}, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device, write(t, t.TempDir(), "Sound04.wav", homeRecording()))
		p.Expect("Which cue is this sample for?")
		p.Shot("which-cue")
		p.Choose("sound04")
		p.Choose("Reverse")
		flag := p.Expect("End 2.00")
		if device == input.Mouse {
			p.Point(flag.Min)
			p.Hold(input.MouseLeft, true)
			p.Wait(2)
			p.Point(image.Pt(400, flag.Min.Y))
			p.Wait(2)
			p.Hold(input.MouseLeft, false)
		} else {
			p.Do(input.Up)
			if !flag.In(p.Focus().Inset(-4)) {
				p.Do(input.Down)
			}
			left := p.Control(input.Common, input.Left)
			p.Hold(left, true)
			p.Wait(110)
			p.Hold(left, false)
		}
		p.Choose("Normalise")
		p.Choose("As recorded")
		p.Expect("+1 semitone")
		p.Wait(30)
		p.Choose("Use it")
		p.Expect("Sound04.wav now plays as sound04.")
		cue := installed(t, p, "sound04.wav")
		from, to := cue.Sounding()
		if cue.Rate != 23361 || cue.Frames() > 40000 || math.Abs(float64(from)-11025) > 500 || math.Abs(float64(to)-22600) > 1000 {
			t.Errorf("%d frames at %d Hz sound from %d to %d", cue.Frames(), cue.Rate, from, to)
		}
	})
}

func TestACleanSampleIsInstalledAsItIs(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, write(t, t.TempDir(), "Sound04.IFF", tone(440)))
	p.Expect("Which cue is this sample for?")
	p.Do(input.Confirm)
	p.Expect("Sound04.IFF now plays as sound04.")
	if !bytes.Equal(audiotest.Must(os.ReadFile(filepath.Join(p.Home, "sounds", "sound04.wav"))), tone(440)) {
		t.Error("the file was changed")
	}
}

func raw() (data []byte) {
	for i, value := range audiotest.Sine(8363, 6000, 110).PCM {
		data = append(data, byte(int(value)*(6000-i)/6000>>8))
	}
	return data
}

func TestARawSampleOpensWhenThePlayerSaysSo(t *testing.T) {
	p := playtest.Start(t, input.Gamepad, write(t, t.TempDir(), "bass", raw()))
	p.Expect("Is this an Amiga sample?")
	p.Shot("sampler-raw-offer")
	p.Choose("It is a sample")
	p.Choose("Rate")
	p.Expect("8860 Hz")
	p.Shot("sampler-raw")
	p.Choose("Use it")
	p.Choose("sound02")
	p.Expect("bass now plays as sound02.")
	if cue := installed(t, p, "sound02.wav"); cue.Rate != 8860 || cue.Frames() != 6000 {
		t.Errorf("%d frames at %d Hz", cue.Frames(), cue.Rate)
	}
}

func TestEachDeviceAloneUsesTheJukebox(t *testing.T) {
	eachDevice(t, []input.Device{input.Gamepad}, func(t *testing.T, device input.Device) {
		module := audiotest.Must(fs.ReadFile(sounds.FS, "music/music-yaboing.mod"))
		p := playtest.StartIn(t, playtest.WithoutMusic(t), device, write(t, t.TempDir(), "mod.bounce", module))
		p.Expect("Stack Overflow")
		if peak := p.Listen(time.Second).Peak(); peak < 0.05 {
			t.Errorf("it plays at %.3f", peak)
		}
		p.Wait(120)
		p.Expect("0:02")
		p.Shot("jukebox-own")
		p.Choose("slap")
		p.Expect("Instrument")
		p.Shot("sampler-instrument")
		p.Choose("Use it")
		p.Choose("sound03")
		p.Expect("slap now plays as sound03.")
		p.Choose("Use as music…")
		p.Choose("music-snake")
		p.Expect("mod.bounce now plays as music-snake.")
		if !bytes.Equal(audiotest.Must(os.ReadFile(filepath.Join(p.Home, "sounds", "music-snake.mod"))), module) {
			t.Error("the module was changed")
		}
		p.Choose("Stop")
		p.Choose("Sounds")
		beside(p, "Jukebox")
		p.Expect("Wolves in the Clover")
		p.Choose("Previous")
		p.Expect("Next Time")
	})
}

func TestTheMusicFollowsTheScenesAndAFileReplacesIt(t *testing.T) {
	home := t.TempDir()
	write(t, home, "settings.json", []byte(`{"version": 1, "data": {"volume": 10}}`)) // from before there was music
	write(t, home, "sounds/music-desk.wav", tone(1000))
	write(t, home, "sounds/music-sheep.wav", tone(1500))
	p := playtest.StartIn(t, home, input.Keyboard)
	hears := func(hz, silent float64) {
		t.Helper()
		for range 40 {
			if sound := p.Listen(time.Second / 5); sound.Tone(hz) > 0.15 && sound.Tone(silent) < 0.005 {
				return
			}
			p.Wait(2)
		}
		t.Fatalf("%v Hz did not take over from %v Hz", hz, silent)
	}
	hears(1000, 1500)
	p.Key(ebiten.KeyEnter)
	p.Wait(40)
	hears(1500, 1000)
	p.Do(input.Back)
	hears(1000, 1500)
}

func TestEachDeviceAloneSwitchesAndExportsAPack(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range []string{"Farm/sound01", "Farm/SOUND05.iff", "Farm/readme"} {
		audiotest.Must(audiotest.Must(archive.Create(name)).Write(tone(700)))
	}
	audiotest.Must(0, archive.Close())
	eachDevice(t, []input.Device{input.Mouse}, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device, write(t, t.TempDir(), "Farmyard.zip", file.Bytes()))
		p.Expect("2 sounds: sound01, sound05")
		p.Shot("packs")
		p.Choose("2 sounds: sound01")
		p.Expect("Off")
		p.Choose("2 sounds: sound01")
		p.Expect("✓")
		beside(p, "Export…")
		p.Choose("Coverdisk")
		p.Choose("Save here")
		p.Expect("Saved as")
		exported := audiotest.Must(zip.OpenReader(filepath.Join(p.Home, "sound-pack.zip")))
		defer exported.Close()
		if !slices.EqualFunc(exported.File, []string{"sound01.wav", "sound05.wav"}, func(f *zip.File, name string) bool { return f.Name == name }) {
			t.Errorf("the zip holds %v", exported.File)
		}
		p.Choose("Done")
		p.Choose("Sounds")
		p.Expect("sound01: Farmyard")
	})
}

func TestScreenshots(t *testing.T) {
	p := playtest.Start(t, input.Keyboard)
	p.Choose("Sounds")
	p.Choose("sound05")
	beside(p, "Edit…")
	p.Expect("Start 0.00")
	p.Do(input.Up, input.Up, input.Up, input.Down)
	p.Hold(input.Key(ebiten.KeyArrowLeft), true)
	p.Wait(70)
	p.Hold(input.Key(ebiten.KeyArrowLeft), false)
	p.Wait(25)
	p.Shot("sampler")
	p.Do(input.Back)
	p.Choose("Jukebox")
	p.Wait(1105)
	p.Shot("jukebox")
}
