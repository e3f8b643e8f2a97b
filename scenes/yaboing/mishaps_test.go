package yaboing

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// courtMishap records a round in which the pointer drops onto every ball that is
// wanted, and says in which tick an effect first came of it.
func courtMishap(effect calc.Effect, wanted func(calc.Stack, calc.Token) bool) (recording *referee.Replay, tick int) {
	m, _ := refereed.Rules.Begin(referee.Setup{Game: "yaboing", Mode: referee.Original, Seed: 1})
	round := m.State
	for !round.Over() {
		move := hunt.Move{To: hunt.Screen.Max.Sub(image.Pt(1, 1)), Lifted: true}
		if i := slices.IndexFunc(round.Balls, func(b hunt.Ball) bool { return b.Age > 40 && wanted(round.Stack, b.Token) }); i >= 0 {
			move.To = hunt.InField(round.Balls[i].At())
		}
		catches, _ := m.Play(move)
		if slices.ContainsFunc(catches, func(c hunt.Catch) bool { return c.Effect == effect }) && tick == 0 {
			tick = round.Length - round.Left
		}
	}
	return m.Snapshot()(), tick
}

func TestEachMishapIsShown(t *testing.T) {
	for _, mishap := range []struct {
		name, shown string
		effect      calc.Effect
		wanted      func(calc.Stack, calc.Token) bool
	}{
		{"drop", "one dropped", calc.Dropped, func(_ calc.Stack, token calc.Token) bool { return token.Pushes() }},
		{"guru", "Guru Meditation", calc.ByZero, func(stack calc.Stack, token calc.Token) bool {
			if len(stack.Entries()) < 2 || stack.Top().Value > 0 {
				return token == 0
			}
			return token == calc.Divide
		}},
		{"overflow", "overflow", calc.Overflow, func(stack calc.Stack, token calc.Token) bool {
			held := len(stack.Entries())
			return token == calc.Times && held >= 2 || token == calc.Mystery && held < 4 || token >= 7 && token <= 9 && held < 2
		}},
	} {
		recording, tick := courtMishap(mishap.effect, mishap.wanted)
		file := filepath.Join(t.TempDir(), "round")
		if err := os.WriteFile(file, recording.Encode(), 0o644); err != nil || tick == 0 {
			t.Fatalf("no %s was recorded: %v", mishap.name, err)
		}
		p := playtest.Start(t, input.Keyboard, file)
		p.Expect("Replay")
		p.Wait(tick - 40)
		p.Expect(mishap.shown)
		p.Snap("yaboing-" + mishap.name)
	}
}
