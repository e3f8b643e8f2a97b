package whole

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

// The tests name files from the top of the project.
func TestMain(m *testing.M) {
	if soaking {
		playtest.WatchMemory()
	}
	err := os.Chdir(playtest.Root())
	if err != nil {
		panic(err)
	}
	loadReleases()
	playtest.Main(m)
}

func writeFile(t testing.TB, path string, data []byte) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func exists(path string) bool { _, err := os.Stat(path); return err == nil }

func TestARefusedFileIsExplainedInTheWindow(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, writeFile(t, filepath.Join(t.TempDir(), "packed"), []byte("PP20\x09\x0a\x0c\x0d\x00\x01")))
	p.Expect("packed: the file is crunched")
	if status := p.Quit(); status != 1 {
		t.Errorf("the exit status is %d", status)
	}
}

func TestEachDeviceAloneNamesAProfileThatLasts(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device)
		p.Choose("♥ Player")
		p.Choose("New")
		if device == input.Keyboard {
			p.Type("MÑ")
			p.Do(input.Confirm)
		} else {
			p.ChooseAt(image.Pt(473, 158)) // single letters stand in too many places to find
			p.Choose("Ñ")
			p.Shot("name-entry")
			p.Choose("Done")
		}
		p.Expect("♥ playing")
		p.Shot("profiles")
		p.Quit()
		playtest.StartIn(t, p.Home, device).Expect("♥ MÑ")
	})
}

func TestARebindingSwapsAConflictAndLasts(t *testing.T) {
	p := playtest.Start(t, input.Keyboard, "sheep")
	p.Choose("Options")
	p.Shot("options-game")
	p.Choose("Controls")
	p.Choose("Turn a sheep")
	p.Key(ebiten.KeyR)
	p.Expect("Rand had it, and is now on T.")
	p.Shot("controls")
	p.Quit()

	p = playtest.StartIn(t, p.Home, input.Keyboard, "sheep")
	p.Do(input.Confirm, input.Confirm)
	p.Key(ebiten.KeyT)
	p.Expect("The flock scatters.")
}

func TestEachDeviceAlonePausesAndReachesEveryPage(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device, "sheep")
		p.Choose("Set Up a game")
		p.Choose("Got it")
		if device == input.Mouse {
			p.Click(image.Pt(gfx.Width-10, 8))
		} else {
			p.Do(input.Pause)
		}
		p.Shot("pause")
		for _, page := range [][3]string{
			{"Help", "How to play", "Got it"}, {"About", "John Corigliano", "Okay"}, {"Scores", "Wolfsbane", "Done"}, {"Options", "This game", "Everywhere"},
		} {
			p.Choose(page[0])
			p.Expect(page[1])
			p.Shot("page-" + page[0])
			p.Choose(page[2])
		}
		p.Choose("Shaking")
		p.Shot("options")
		p.Choose("Done")
		p.Choose("Desk")
		p.Expect("Daily disk")
	})
}

func TestADamagedFileIsSetAsideAndThePlayerIsTold(t *testing.T) {
	home := t.TempDir()
	writeFile(t, filepath.Join(home, "settings.json"), []byte(`{"version": 1, "data": {"volume": 900}}`))
	playtest.StartIn(t, home, input.Keyboard).Expect("settings.json was damaged")
	if !exists(filepath.Join(home, "settings.json.damaged-1")) {
		t.Error("the file was not kept")
	}
}

func TestTheCanvasScalesEvenly(t *testing.T) {
	p := playtest.Start(t, input.Keyboard)
	p.Choose("Help")
	p.Wait(60)
	small := p.Frame()
	p.Resize(2000, 1100) // three times the canvas, and a border
	p.Wait(1)
	large := p.Frame()
	for y := range 3 * gfx.Height {
		for x := range 3 * gfx.Width {
			if got, want := large.RGBAAt(40+x, 10+y), small.RGBAAt(x/3, y/3); got != want {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestTheSameSeedGivesTheSameFrames(t *testing.T) {
	frame := func(seed string) string {
		p := playtest.Start(t, input.Keyboard, "--seed", seed)
		p.Wait(300)
		return string(p.Frame().Pix)
	}
	if first := frame("7"); first != frame("7") || first == frame("8") {
		t.Error("frames do not follow the seed")
	}
}

func TestScreenshots(t *testing.T) {
	p := playtest.Start(t, input.Keyboard)
	p.Wait(400)
	p.Shot("desk")
	p.Choose("Help")
	p.Shot("desk-help")
	p.Choose("About")
	p.Shot("desk-about")
	p.Do(input.Back, input.Back)
	p.Choose("Daily disk")
	p.Shot("daily")
	p.Do(input.Back)
	p.Choose("Open file")
	p.Expect("Parent")
	p.Shot("requester")
}
