package binologic

import (
	"fmt"
	"strconv"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/replay"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/shell"
)

// play is a person's game against the clock.
type play struct {
	contest
	seed     uint64
	recorded bool
}

func newPlay(ctx *engine.Context) *play {
	p := &play{}
	p.build(ctx, chosenBits(ctx), p.press, p.startStop)
	return p
}

func (p *play) Manner() engine.Manner {
	running := p.game != nil && p.game.Running
	return engine.Manner{Playing: true, RealTime: running, Secret: running}
}

func (p *play) begin() {
	p.seed = p.ctx.Seed()
	p.start(p.seed)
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
		shell.Ask(p.ctx, "Stop", "End this game, with the score that you have?", "End it", p.stop)
	}
}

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
	case p.game == nil && p.ctx.In.PressedControl(input.PadBottom):
		p.begin()
	case p.game != nil && !p.game.Running && p.interval > settled && p.confirmed():
		p.length = 0
	default:
		p.listen()
	}
	if p.advance(); p.finished() {
		p.finish()
	}
}

// Leave keeps the score and medals of a game that is given up.
func (p *play) Leave() {
	if p.game == nil || p.recorded {
		return
	}
	if !p.game.Over() {
		p.stop()
	}
	p.reward()
	if result := p.result(); result.Table != nil {
		p.ctx.Record(*result.Table, result.Score, result.Replay)
	}
}

func (p *play) Menu() []engine.Entry {
	if p.game == nil || p.game.Over() {
		return nil
	}
	return []engine.Entry{{Label: "End this game", Tip: "Stop here, with the score that you have", Do: p.stop}}
}

func (p *play) reward() {
	for rank, deals := range medalDeals {
		if p.rows.Bits >= 8 && p.game.Solved >= deals {
			p.ctx.Award(engine.Rank(rank))
		}
	}
}

func (p *play) finish() {
	p.recorded = true
	p.reward()
	p.ctx.Sound.Play(cueOver)
	shell.Finish(p.ctx, p.result())
}

func (p *play) result() shell.Result {
	game, bits := p.game, p.rows.Bits
	solved := ui.Count(game.Solved, "deal", "deals")
	result := shell.Result{
		Title: "Game over", Headline: ui.Number(game.Score),
		Lines:  []string{fmt.Sprintf("%s of %d bits solved.", solved, bits), fmt.Sprintf("Par had reached %d.", logic.ParFor(bits, game.Solved))},
		Score:  store.Score{Value: int64(game.Score), Detail: solved},
		Replay: &replay.Replay{Game: "binologic", Seed: p.seed, Options: map[string]string{"bits": strconv.Itoa(bits)}, Moves: game.Moves()},
		Again: func() engine.Scene {
			next := newPlay(p.ctx)
			next.begin()
			return next
		},
	}
	if game.Score > 0 {
		result.Table = new(table(bits))
	}
	return result
}
