package binologic

import (
	"fmt"
	"math/rand/v2"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/logic"
)

// untimed is deal after deal with no clock, with undo and hints.
type untimed struct {
	console
	seed    uint64
	deals   uint64
	par     int
	history []logic.Rows
	solved  int
	atPar   int
	helped  bool
	age     int // ticks since it was solved

	dealing  *job.Job[logic.Deal]
	thinking *job.Job[[]logic.Op]
}

func newUntimed(ctx *engine.Context) engine.Scene {
	u := &untimed{seed: ctx.Seed()}
	u.title = ", untimed"
	u.build(ctx, chosenBits(ctx), u.press,
		command{named("Hint"), actionHint, u.hint},
		command{named("Undo"), actionUndo, u.undo},
		command{named("New deal"), actionStart, u.newDeal},
		u.aboutCommand())
	u.panel.Focus(u.buttons[logic.None])
	u.newDeal()
	return u
}

func (u *untimed) Manner() engine.Manner { return engine.Manner{Playing: true} }

func (u *untimed) newDeal() {
	u.deals++
	luck, bits, par := rand.New(rand.NewPCG(u.seed, u.deals)), u.rows.Bits, logic.ParFor(u.rows.Bits, u.solved)
	u.dealing = job.Go(func(job.Work) (logic.Deal, error) { return logic.NewDeal(luck, bits, par), nil })
	u.live, u.thinking = false, nil
}

func (u *untimed) press(op logic.Op) {
	if !u.live {
		u.ctx.Sound.Play(ui.CueRefuse)
		return
	}
	u.history, u.thinking, u.advice = append(u.history, u.rows), nil, ""
	if u.operate(op); !u.rows.Solved() {
		return
	}
	made := len(u.history)
	u.solved, u.age = u.solved+1, 0
	u.solvedIn(made, u.par)
	u.advice = fmt.Sprintf("Solved in %d. Par is %d.", made, u.par)
	if made <= u.par && !u.helped {
		u.atPar++
	}
}

func (u *untimed) undo() {
	if last := len(u.history) - 1; u.live && last >= 0 {
		u.show(u.history[last])
		u.history, u.thinking, u.hinted, u.advice = u.history[:last], nil, nil, ""
		u.ctx.Sound.Play(cueUndo)
	}
}

// hint searches in the background: from a muddle, 16 bits take several frames.
func (u *untimed) hint() {
	if rows := u.rows; u.live && u.thinking == nil {
		u.thinking = job.Go(func(job.Work) ([]logic.Op, error) {
			ops, _ := logic.Solve(rows) // no move can spoil a deal
			return ops, nil
		})
	}
}

func (u *untimed) Update() {
	u.update()
	if u.age++; u.dealing == nil && !u.live && (u.age > 2*cheerTicks || u.confirmed() || u.ctx.In.Pressed(input.Click)) {
		u.newDeal()
	} else {
		u.listen()
	}
	if u.dealing != nil && u.dealing.Done() {
		deal, _ := u.dealing.Result()
		u.dealRows(deal.Rows)
		u.dealing, u.par, u.history, u.helped, u.advice = nil, deal.Par(), nil, false, ""
	}
	if u.thinking != nil && u.thinking.Done() {
		ops, _ := u.thinking.Result()
		u.thinking, u.hinted, u.helped = nil, &ops[0], true
		u.advice = fmt.Sprintf("Try %v. From here it takes %s.", ops[0], ui.Count(len(ops), "move", "moves"))
		u.ctx.Sound.Play(cueHint)
	}
	u.gauges = [...]gauge{movesGauge(len(u.history), u.par), {label: "Solved", value: ui.Number(u.solved)},
		{label: "In par, unaided", value: ui.Number(u.atPar)}, {label: "Time", value: "no limit"}}
}
