package binologic

import (
	"fmt"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/shell"
)

// play is a person's game against the clock.
type play struct {
	contest
	*shell.Sitting
}

func newPlay(sitting *shell.Sitting, m *match) engine.Scene {
	p := &play{Sitting: sitting}
	p.build(sitting.Ctx, m, p.press, p.startStop)
	m.Sit(0, referee.Mover[logic.Op](func() logic.Op { return logic.Wait }))
	if m.Moves() > 0 {
		p.advice = "Choose Start to go on."
	}
	return p
}

func (p *play) Manner() engine.Manner {
	running := p.game != nil && p.game.Running
	return engine.Manner{Playing: true, RealTime: running, Secret: running}
}

func (p *play) begin() {
	p.start()
	// Enter must not now mean Stop.
	if p.ctx.In.Device() != input.Mouse {
		p.panel.Focus(p.buttons[logic.None])
	}
}

func (p *play) startStop() {
	switch {
	case p.game == nil:
		p.begin()
	case p.game.Over():
		p.length = 0
	default:
		p.EndEntry(p.stop).Do()
	}
}

func (p *play) move(move logic.Op) {
	outcome, err := p.match.Play(move)
	if err != nil {
		return // the game has ended
	}
	p.follow(outcome)
	if rank := slices.Index(medalDeals[:], p.game.Solved); outcome.Solved && rank >= 0 && p.rows.Bits >= 8 {
		p.Award(engine.Rank(rank))
	}
}

func (p *play) stop() { p.move(logic.Stop) }

func (p *play) press(op logic.Op) {
	if p.live {
		p.move(op)
	} else {
		p.ctx.Sound.Play(ui.CueRefuse)
	}
}

func (p *play) Update() {
	const settled = 20 // a press before this was meant for the deal just ended
	switch {
	case p.game != nil && !p.game.Running && p.interval > settled && p.confirmed():
		p.length = 0
	default:
		p.listen()
	}
	p.advance()
	if p.finished() {
		p.finish()
	}
}

func (p *play) Menu() []engine.Entry {
	if p.game == nil || p.game.Over() {
		return nil
	}
	return []engine.Entry{p.EndEntry(p.stop)}
}

func (p *play) finish() {
	game, bits := p.game, p.rows.Bits
	p.ctx.Sound.Play(cueOver)
	p.Finish(shell.Result{
		Title: "Game over", Headline: ui.Number(game.Score),
		Lines: []string{fmt.Sprintf("%s of %d bits solved.", ui.Count(game.Solved, "deal", "deals"), bits), fmt.Sprintf("Par had reached %d.", logic.ParFor(bits, game.Solved))},
		Again: func() engine.Scene {
			next := p.Again().(*play)
			next.begin()
			return next
		},
	})
}
