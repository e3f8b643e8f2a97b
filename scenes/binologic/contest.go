package binologic

import (
	"fmt"
	"strings"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/binologic/logic"
	"coverdisk/scenes/shell"
)

const (
	cheerTicks = 80
	showBeat   = 50 // between the moves of a solution that is being shown
	hurryTicks = 5 * engine.TicksPerSecond
)

// contest is a game against the clock as it is shown. Play, the preview and
// replays all put their moves through it.
type contest struct {
	console
	match *match
	game  *logic.Game // its state, but nil before Start
	// Between deals the next one is found in the background, while the last is
	// cheered or its solution is shown.
	next     *job.Job[logic.Deal]
	interval int // ticks since the last deal ended
	length   int // of that interval
	showing  bool
}

func (c *contest) build(ctx *engine.Context, m *match, operate func(logic.Op), startStop func()) {
	c.match = m
	bits := m.State.Rows.Bits
	startLabel := func() string {
		if c.game == nil || c.game.Over() {
			return "Start"
		}
		return "Stop"
	}
	c.console.build(ctx, bits, operate,
		command{startLabel, actionStart, startStop},
		command{named("Pause"), actionPause, ctx.Pause},
		c.aboutCommand(),
		command{named("HiScore"), actionHiScore, func() { ctx.Push(shell.RecordsAt(ctx, table(bits).ID)) }})
	c.advice = "Choose Start to deal the rows."
	c.showGauges()
}

func (c *contest) start() {
	c.game, c.advice = c.match.State, ""
	if c.game.Running {
		c.dealRows(c.game.Rows)
	} else {
		c.pauseFor(6)
	}
}

func (c *contest) pauseFor(ticks int) {
	c.interval, c.length, c.live = 0, ticks, false
	deal := c.game.Dealer()
	c.next = job.Go(func(job.Work) (logic.Deal, error) { return deal(), nil })
}

// finished reports whether the game is over and has nothing more to show.
func (c *contest) finished() bool { return c.game != nil && c.match.Over() && c.interval >= c.length }

// advance is one tick, after the tick's moves.
func (c *contest) advance() {
	c.update()
	switch {
	case c.game == nil || c.finished():
	case c.game.Running && !c.match.Over():
		c.runClock()
	default:
		c.interval++
		if step := c.interval/showBeat - 2; c.showing && c.interval%showBeat == 0 && step >= -1 && step < c.game.Deal.Par() {
			c.showSolution(step)
		}
		if c.interval >= c.length && !c.match.Over() {
			deal, _ := c.next.Result() // it has had the whole interval, and cannot fail
			c.game.Begin(deal)
			c.dealRows(deal.Rows)
			c.advice, c.showing = "", false
		}
	}
	c.showGauges()
}

// runClock makes the seat's moves of this tick, which end with a Wait.
func (c *contest) runClock() {
	for waited := false; !waited && c.game.Running && !c.match.Over(); {
		outcome := c.match.Step()
		c.follow(outcome)
		waited = outcome.Move == logic.Wait
	}
}

// follow shows what came of a move.
func (c *contest) follow(outcome logic.Outcome) {
	switch outcome.Move {
	case logic.Wait:
		c.tickClock(outcome.TimeUp)
	case logic.Stop:
		c.length, c.live = 0, false
	default:
		c.operate(outcome.Move)
		if outcome.Solved {
			c.cheer(outcome.Points)
		}
	}
}

func (c *contest) tickClock(timeUp bool) {
	if timeUp {
		c.ctx.Sound.Play(cueTimeout)
		c.advice, c.showing = "Time! The shortest way was: "+spell(c.game.Deal.Solution)+".", true
		c.pauseFor((c.game.Deal.Par() + 4) * showBeat)
	} else if left := c.game.Left; left <= hurryTicks && left%engine.TicksPerSecond == 0 {
		c.ctx.Sound.PlayWith(cueHurry, audio.Tone{Pitch: float64(hurryTicks-left) / engine.TicksPerSecond})
	}
}

// showSolution plays one step of the deal's solution; step -1 sets the deal up again.
func (c *contest) showSolution(step int) {
	if step < 0 {
		c.deal(c.game.Deal.Rows)
		return
	}
	op := c.game.Deal.Solution[step]
	c.operate(op)
	c.hinted = &op
}

func spell(ops []logic.Op) string {
	names := make([]string, len(ops))
	for i, op := range ops {
		names[i] = op.String()
	}
	return strings.Join(names, ", ")
}

func (c *contest) cheer(points logic.Points) {
	made, par, verdict := c.game.Made, c.game.Deal.Par(), "Par!"
	if made > par {
		verdict = fmt.Sprintf("Solved, %d over par.", made-par)
	}
	c.solvedIn(made, par)
	c.advice = fmt.Sprintf("%s  %d for the moves, %d for the time.", verdict, points.ForMoves, points.ForTime)
	c.pauseFor(cheerTicks)
}

func (c *contest) showGauges() {
	c.gauges = [...]gauge{{label: movesLabel}, {label: "Score"}, {label: "Lives", ink: heartRed}, {label: "Time"}}
	if g := c.game; g != nil && g.Allowed > 0 {
		c.gauges[0] = movesGauge(g.Made, g.Deal.Par())
		c.gauges[1].value, c.gauges[2].value = ui.Number(g.Score), strings.Repeat("♥", g.Lives)
		c.gauges[3] = gauge{label: "Time", value: fmt.Sprint((g.Left + engine.TicksPerSecond - 1) / engine.TicksPerSecond),
			level: float64(g.Left) / float64(g.Allowed), urgent: g.Left <= hurryTicks}
	}
}
