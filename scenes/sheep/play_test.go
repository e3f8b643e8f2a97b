package sheep

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/store"
	"coverdisk/scenes/sheep/battle"
)

func TestMain(m *testing.M) { playtest.Main(m) }

// hunter is a player who has peeked at where seed 1 hides the wolves.
type hunter struct {
	*playtest.Player
	layout *layout
	aim    battle.Square
	wolves battle.Flock
}

func newHunter(p *playtest.Player) *hunter {
	game, _ := battle.NewGame(1, battle.OpeningFlock())
	return &hunter{p, pastureLayout, battle.Square{X: 4, Y: 4}, game.Wolves()}
}

func setUp(t testing.TB, device input.Device) *hunter {
	h := newHunter(playtest.Start(t, device, "sheep"))
	h.Choose("Set Up a game")
	h.Choose("Got it")
	return h
}

// press asks for an action, or with a mouse clicks its gadget.
func (h *hunter) press(action input.Action, gadget string) {
	if h.Device == input.Mouse {
		h.Choose(gadget)
	} else {
		h.Tap(h.Control(actions, action))
	}
}

func (h *hunter) shoot(at battle.Square) {
	if h.Device == input.Mouse {
		h.Click(gfx.Centre(h.layout.wolves.square(at)))
		return
	}
	for action, steps := range map[input.Action]int{input.Right: at.X - h.aim.X, input.Left: h.aim.X - at.X, input.Down: at.Y - h.aim.Y, input.Up: h.aim.Y - at.Y} {
		for range steps {
			h.Do(action)
		}
	}
	h.aim = at
	h.Do(input.Confirm)
}

func (h *hunter) kill(wolves ...int) {
	for _, i := range wolves {
		for square := range h.wolves[i].Squares() {
			h.shoot(square)
		}
	}
}

// miss wastes shots, on squares a stride apart.
func (h *hunter) miss(count, stride int) {
	for n := 0; n < 100 && count > 0; n++ {
		square := battle.Square{X: n * stride % 10, Y: n * stride / 10 % 10}
		if _, wolf := h.wolves.At(square); !wolf {
			h.shoot(square)
			count--
		}
	}
}

func (h *hunter) saved() save {
	h.Quit()
	return saveFile.Load(store.ProfilesFile.Default().All[0].Folder(store.Open(h.Home)).Sub("sheep"))
}

func TestAWholeGameWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		h := setUp(t, device)
		h.press(input.Up, "Up")
		h.Expect("Mathilda is in the way.")
		h.press(input.Right, "Right")
		h.press(actionTurn, "Turn")
		h.Expect("Big Daddy lies from B5 to B10.")
		h.press(input.Down, "Down")
		h.Expect("The fence is in the way.")
		h.press(actionRand, "Rand")
		h.press(input.Confirm, "Okay")

		h.kill(0)
		h.Expect("You found Mr. Big!")
		h.shoot(h.wolves[0].At)
		h.Expect("already")
		h.kill(1, 2, 3, 4)
		h.Expect("You win!")
		h.Expect("You: 20 shots, 100% accuracy")

		h.Choose("Leave")
		h.Choose("Desk")
		h.Expect("Best: 20 shots by Player")
		if h.Choose("Quit"); h.Running() {
			t.Error("Quit did not quit")
		}
	})
}

func TestSheepAreDraggedAndClickedRound(t *testing.T) {
	h := setUp(t, input.Mouse)
	at := func(name string) image.Point {
		square, _ := battle.ParseSquare(name)
		return gfx.Centre(pastureLayout.sheep.square(square))
	}
	drag := func(from, to string) {
		h.Point(at(from))
		h.Hold(input.MouseLeft, true)
		h.Wait(2)
		h.Point(at(to))
		h.Wait(2)
		h.Hold(input.MouseLeft, false)
		h.Wait(2)
	}
	drag("B1", "J8")
	h.Click(at("I8"))
	drag("A2", "A3")
	h.Expect("Lamikins is in the way.")
	if got, want := h.saved().Flock.String(), "A5-F5 A4-E4 A3-D3 A2-C2 I8-I9"; got != want {
		t.Errorf("the flock is %s, want %s", got, want)
	}
}

func TestAGameSurvivesQuittingAndItsLossShowsTheWolves(t *testing.T) {
	h := setUp(t, input.Keyboard)
	h.Do(input.Confirm)
	h.kill(4)
	h.Quit()

	h = newHunter(playtest.StartIn(t, h.Home, input.Keyboard, "sheep", "--seed=99"))
	h.Choose("Set Up a game")
	h.Choose("Continue")
	h.Expect("2 shots")
	for square := range battle.Squares() {
		if _, wolf := h.wolves.At(square); !wolf {
			h.shoot(square)
			h.Wait(replyDelay)
		}
		if h.Focus().Empty() {
			break
		}
	}
	h.Expect("You lose")
	h.Do(input.Confirm) // one shot too many does not skip the result
	h.Wait(20)
	h.Expect("Still prowling: Mr. Big, Sheba, Wolfy, Mutt")
	h.Choose("Again")
	h.Expect("Hide your sheep")
	if saved := h.saved(); saved.Habits.Touching+saved.Habits.Along == 0 || saved.Flock != battle.OpeningFlock() {
		t.Errorf("after the game the save is %+v", saved)
	}
}

func TestClassicKeepsTheOriginalsColours(t *testing.T) {
	h := setUp(t, input.Keyboard)
	h.Key(ebiten.KeyV)
	h.Wait(15)
	colour := func(g grid, at battle.Square) gfx.Colour {
		middle := gfx.Centre(g.square(at))
		return h.Frame().RGBAAt(middle.X, middle.Y)
	}
	if got := colour(classicLayout.sheep, battle.OpeningFlock()[0].At); got != gfx.White {
		t.Errorf("Big Daddy is %v, not white", got)
	}
	h.Do(input.Confirm)
	h.kill(4)
	h.shoot(h.wolves[0].At)
	h.miss(1, 1)
	for what, c := range map[string]struct {
		at   battle.Square
		want uint32
	}{"a found wolf": {h.wolves[4].At, 0}, "a hit": {h.wolves[0].At, 0xffffff}, "a miss": {h.aim, 0xaaaaaa}, "a hidden wolf": {h.wolves[1].At, 0x6688bb}} {
		if got := colour(classicLayout.wolves, c.at); got != gfx.RGB(c.want) {
			t.Errorf("%s is %v, want %06x", what, got, c.want)
		}
	}
}

func TestAFoundWolfTurnsBlackInThePasture(t *testing.T) {
	const sheba = 1
	h := setUp(t, input.Keyboard)
	h.Do(input.Confirm)
	h.kill(sheba)
	h.Wait(killDelay)
	back := gfx.Centre(pastureLayout.wolves.square(h.wolves[sheba].Square(2)))
	if c := h.Frame().RGBAAt(back.X, back.Y); max(c.R, c.G, c.B) > 0x40 {
		t.Errorf("Sheba's back is %v", c)
	}
}

func TestASampleDroppedInTheFolderIsHeardAndTheMenuSilencesIt(t *testing.T) {
	const hertz = 1234
	whistle := &pcm.Sample{Rate: 12500, Channels: 1}
	for n := range 5000 {
		whistle.PCM = append(whistle.PCM, int16(20000*math.Sin(2*math.Pi*hertz*float64(n)/12500)))
	}
	file, err := codec.Encode8SVX(whistle)
	if err != nil {
		t.Fatal(err)
	}
	h := setUp(t, input.Mouse)
	h.Choose("Okay")
	hit := 0
	loudness := func() float64 {
		h.Wait(killDelay)
		h.Listen(4 * time.Second)
		h.shoot(h.wolves[hit%4].Square(hit / 4))
		hit++
		return h.Listen(400 * time.Millisecond).Tone(hertz)
	}
	if got := loudness(); got > 0.02 {
		t.Fatalf("the built-in cue already has the tone, at %.3f", got)
	}

	os.Mkdir(filepath.Join(h.Home, "sounds"), 0o755)
	if err := os.WriteFile(filepath.Join(h.Home, "sounds", "SOUND01"), file, 0o644); err != nil {
		t.Fatal(err)
	}
	for try := 0; loudness() < 0.08; try++ {
		if try == 5 {
			t.Fatal("the replacement was never heard")
		}
		time.Sleep(500 * time.Millisecond)
	}

	h.Choose("Game")
	h.Choose("Sound")
	h.Choose("Off")
	if got := loudness(); got > 0.001 {
		t.Errorf("with the sound off the tone is at %.3f", got)
	}
}

func TestScreenshots(t *testing.T) {
	h := newHunter(playtest.Start(t, input.Keyboard, "sheep"))
	h.Wait(200)
	h.Shot("sheep-title")
	h.Choose("Set Up a game")
	h.Shot("sheep-help")
	h.Choose("Got it")
	h.Key(ebiten.KeyR)
	h.Shot("sheep-set-up")
	h.Key(ebiten.KeyV)
	h.Shot("sheep-classic-set-up")
	h.Key(ebiten.KeyV, ebiten.KeyEnter)
	h.kill(2, 4)
	h.miss(17, 37)
	h.shoot(h.wolves[0].Square(2))
	h.shoot(h.wolves[0].Square(3))
	h.Wait(replyDelay)
	h.Shot("sheep")
	h.Key(ebiten.KeyW)
	h.Wait(60)
	h.Shot("sheep-mind")
	h.Expect("wants")
	h.Key(ebiten.KeyV)
	h.Shot("sheep-classic")
	h.Key(ebiten.KeyV, ebiten.KeyW)
	h.kill(0, 1, 3)
	h.Wait(endingDelay + cheerTicks + 240)
	h.Shot("sheep-result")
	h.Choose("Leave")
	h.Shot("sheep-title-best")
}

func BenchmarkFrames(b *testing.B) {
	h := setUp(b, input.Mouse)
	h.Choose("Rand")
	h.Choose("Okay")
	h.Choose("Wolf's mind")
	h.MeasureFrames(b, 1200, func(frame int) {
		n := frame / 40 * 37
		h.Point(gfx.Centre(pastureLayout.wolves.square(battle.Square{X: n % 10, Y: n / 10 % 10})))
		h.Hold(input.MouseLeft, frame%40 == 1)
	})
}
