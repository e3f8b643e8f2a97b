package binologic

import (
	"fmt"
	"image"
	"regexp"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/scenes/binologic/logic"
)

func TestMain(m *testing.M) { playtest.Main(m) }

func open(t testing.TB, device input.Device, entry string) *playtest.Player {
	p := playtest.Start(t, device, "binologic")
	p.Choose(entry)
	p.Choose("Got it")
	return p
}

func press(p *playtest.Player, action input.Action, gadget string) {
	if p.Device == input.Mouse {
		p.Choose(gadget)
	} else {
		p.Tap(p.Control(actions, action))
	}
}

func operate(p *playtest.Player, ops ...logic.Op) {
	for _, op := range ops {
		press(p, operations[op].action, op.String())
	}
}

// solve plays the next deal of a twin of the game on screen.
func solve(p *playtest.Player, twin *logic.Game) {
	twin.Begin(twin.Dealer()())
	p.Wait(cheerTicks + 10)
	for _, op := range twin.Deal.Solution {
		twin.Apply(op)
		operate(p, op)
	}
}

func TestAWholeGameWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p, twin := open(t, device, "Play"), logic.NewGame(1, 8)
		press(p, actionStart, "Start")
		for range 3 {
			solve(p, twin)
		}
		p.Expect("Par!")
		p.Wait(cheerTicks + 10)

		press(p, actionPause, "Pause")
		if p.Expect("Paused"); p.Sees("hex") {
			t.Error("the rows can be seen during a pause")
		}
		p.Choose("Resume")
		press(p, actionAbout, "About")
		p.Expect("Per Jonsson")
		p.Choose("Got it")
		press(p, actionStart, "Stop")
		p.Choose("End it")
		p.Expect("3 deals of 8 bits solved.")
		p.Choose("Again")
		press(p, actionHiScore, "HiScore")
		p.Expect("3 deals")
		p.Quit()

		home := store.Open(p.Home)
		best := store.ScoresFile("binologic").Load(home)["8"][0]
		data, _ := home.Sub("replays").Read(best.Replay)
		recording, err := referee.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := refereed.Judge(recording); got.Value != best.Value || got.Value < 950 {
			t.Errorf("%+v replays as %v, %v", best, got, err)
		}
	})
}

func TestThePadsBottomButtonPressesWhatIsHighlightedAndEndsNothingUnasked(t *testing.T) {
	p := open(t, input.Gamepad, "Play")
	p.Tap(input.PadBottom)
	p.Wait(20)
	p.Tap(input.StickUp, input.PadBottom, input.DpadLeft, input.PadBottom)
	p.Tap(input.DpadDown, input.DpadDown, input.PadBottom)
	p.Expect("End this game, with")
	p.Quit()
	game, _ := referee.Ledger{Home: store.Open(p.Home), Profile: store.Profile{ID: 1}, Game: "binologic"}.Unfinished(referee.Original, "")
	if got := regexp.MustCompile(`[A-Z]\w+`).FindAllString(fmt.Sprint(game.Replay.Moves), -1); fmt.Sprint(got) != "[And Rol None]" {
		t.Errorf("the moves were %v", got)
	}
}

func TestLeavingKeepsAScoreButNotAZero(t *testing.T) {
	p := open(t, input.Keyboard, "Play")
	press(p, actionStart, "Start")
	solve(p, logic.NewGame(1, 8))
	for range 2 {
		p.Do(input.Pause)
		p.Choose("Leave game")
		p.Choose("Play")
		if p.Sees("New game") {
			p.Choose("New game")
		}
		press(p, actionStart, "Start")
	}
	p.Quit()

	home := store.Open(p.Home)
	scores := store.ScoresFile("binologic").Load(home)["8"]
	if len(scores) != 1 {
		t.Fatalf("the table holds %v", scores)
	}
	data, _ := home.Sub("replays").Read(scores[0].Replay)
	recording, err := referee.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := refereed.Judge(recording); got.Value != scores[0].Value {
		t.Errorf("%+v replays as %v, %v", scores[0], got, err)
	}
}

func TestATimeoutCostsALifeAndShowsTheShortestWay(t *testing.T) {
	p, twin := open(t, input.Keyboard, "Play"), logic.NewGame(1, 8)
	twin.Begin(twin.Dealer()())
	p.Do(input.Confirm)
	p.Wait(twin.Allowed + 30)
	p.Expect("The shortest way was: " + spell(twin.Deal.Solution))
	p.Wait(2 * showBeat)
	p.Shot("binologic-timeout")
	for !twin.Tick() {
	}
	p.Do(input.Confirm)
	twin.Begin(twin.Dealer()())
	for _, op := range twin.Deal.Solution {
		p.Tap(actions.Controls(operations[op].action)[1]) // the keypad's key
	}
	p.Expect("Par!")
	if p.Expect("♥♥"); p.Sees("♥♥♥") {
		t.Error("no life was lost")
	}
}

func TestUntimedHintsAndUndoes(t *testing.T) {
	p := open(t, input.Keyboard, "Untimed")
	p.Expect("0/2")
	p.Key(ebiten.KeyDigit5, ebiten.KeyDigit4, ebiten.KeyZ, ebiten.KeyZ, ebiten.KeyN)
	p.Expect("From here it takes 2 moves.")
	p.Expect("0/2")
	p.Shot("binologic-untimed")
}

func TestEachLessonIsSolvedByItsLastMove(t *testing.T) {
	for i, lesson := range course {
		rows := lesson.rows
		for _, op := range lesson.moves {
			if rows.Solved() {
				t.Errorf("lesson %d is solved early", i+1)
			}
			rows = rows.After(op)
		}
		if !rows.Solved() {
			t.Errorf("lesson %d is not solved", i+1)
		}
	}
	p := playtest.Start(t, input.Gamepad, "binologic")
	p.Choose("Lessons")
	p.Shot("binologic-lesson")
	for _, lesson := range course {
		operate(p, lesson.moves...)
		p.Do(input.Confirm)
	}
	p.Expect("untimed")
}

func TestScreenshots(t *testing.T) {
	p := playtest.Start(t, input.Mouse, "binologic")
	p.Wait(100)
	p.Shot("binologic-title")
	p.Choose("Play")
	p.Shot("binologic-help")
	p.Choose("Got it")
	p.Shot("binologic-blank")
	p.Choose("Start")
	twin := logic.NewGame(1, 8)
	for range 2 {
		solve(p, twin)
	}
	p.Wait(cheerTicks + 400)
	operate(p, logic.None, logic.Rol)
	p.Point(gfx.Centre(p.Expect("Xor")))
	p.Shot("binologic")
	p.Expect("row 2 becomes")

	p = playtest.Start(t, input.Keyboard, "binologic")
	p.Choose("Bits")
	p.Do(input.Right)
	p.Choose("Untimed")
	p.Choose("Got it")
	p.Expect("0/2")
	p.Wait(20)
	p.Key(ebiten.KeyMinus, ebiten.KeyDigit6, ebiten.KeyDigit7)
	p.Wait(3)
	p.Snap("binologic-16")
}

func BenchmarkFrames(b *testing.B) {
	p := playtest.Start(b, input.Mouse, "binologic")
	p.Choose("Bits")
	p.Choose("Bits")
	p.Choose("Untimed")
	p.Choose("Got it")
	gadgets := []image.Point{gfx.Centre(p.Expect("Xor")), gfx.Centre(p.Expect("Rol")), gfx.Centre(p.Expect("Hint")), gfx.Centre(p.Expect("New deal"))}
	p.MeasureFrames(b, 1200, func(frame int) {
		p.Point(gadgets[frame/30%len(gadgets)])
		p.Hold(input.MouseLeft, frame%30 == 5)
	})
}
