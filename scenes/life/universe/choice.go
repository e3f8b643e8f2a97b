package universe

import (
	"errors"
	"math"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/hashlife"
	"coverdisk/scenes/life/tiles"
)

// What the tiles will cost can be foretold, and what HashLife will cost cannot.
// So HashLife is given a trial, which it loses by costing more than the
// forecast or by showing early that nothing repeats. Costs are counted in
// passes over one tile, not in time, so the same run makes the same choices.
const (
	windowCost = 0.6 // of HashLife's smallest square, with its look-ups
	nodeCost   = 0.5 // of a larger square
	layCost    = 4.0 // of moving a block from one engine to the other
	lapCost    = 40  // of unrolling a block of a torus, and cutting it out again

	// leastForecast is about 2 ms of work, below which a trial cannot pay.
	leastForecast = 10_000
	// firstSavings is the first trial's head start, since a pattern that grows
	// will cost the tiles more than their forecast.
	firstSavings = 50_000
	// chaos is the number of smallest squares for each larger one above which
	// hardly anything is being remembered. Noise gives 6, and machinery
	// that is being seen for the first time up to 4.
	chaos = 5
	// embers takes its place for what was chaos at its last trial. A soup that is
	// half burnt gives no more than new machinery, but is faster on tiles.
	embers = 3
	// A trial is judged chaotic once its smallest squares exceed that number by its
	// doubt, which is at most this share of its allowance. Chaos then runs on tiles,
	// and is tried again when it may have burnt out.
	doubtShare = 1.0 / 256
	// mostOverrun times its allowance is what a trial may cost when it is nearly done.
	mostOverrun = 4.0
	// penalty times its cost is what the tiles run after a lost trial, which
	// bounds the share of time that lost trials take.
	penalty = 8
	// growth is the rise in the forecast that earns another trial regardless.
	growth = 4
)

var errTrialLost = errors.New("the tiles would be faster")

// choice is what past turns say about the next.
type choice struct {
	debt        float64 // the tiles' work before another trial
	lostAt      float64 // the allowance of the last trial lost
	savings     float64 // what HashLife may spend beyond a step's forecast
	burning     bool    // the last trial found chaos
	overran     bool    // it cost more than its allowance, which the next one may not
	tilesFailed bool    // for lack of memory or range
}

// forecast is what n generations would cost on tiles if activity stays as it is.
func (u *Universe) forecast(n uint64) float64 {
	passes := math.Ceil(float64(n) / tiles.Stride)
	if u.field != nil {
		return passes * float64(u.field.Awake())
	}
	return (passes + layCost) * u.Pattern().BlockCount()
}

func (u *Universe) shouldHash(forecast float64) bool {
	switch {
	case u.options.Only != "":
		return u.options.Only == HashLife
	case u.tilesFailed:
		return true
	case u.debt > 0 && forecast < growth*u.lostAt:
		return false
	case u.field != nil:
		return forecast > max(leastForecast, 4*u.entryCost()*float64(u.field.Bytes()/tiles.Bytes))
	case u.rule.Bounded():
		return forecast > max(leastForecast, 4*lapCost*u.Pattern().BlockCount())
	}
	return forecast > leastForecast
}

// entryCost is that of handing a block to HashLife.
func (u *Universe) entryCost() float64 {
	if u.rule.Bounded() {
		return lapCost
	}
	return layCost
}

// A trial is one turn of HashLife.
type trial struct {
	*Universe
	start     hashlife.Effort
	blocks    float64
	allowance float64
	doubt     float64
}

func (u *Universe) newTrial(forecast float64) trial {
	t := trial{u, u.tree.Effort(), u.Pattern().BlockCount(), forecast + u.savings, 0}
	t.doubt = min(t.allowance*doubtShare, (firstSavings+u.savings)/32+t.blocks/2)
	if u.options.Only == HashLife || u.tilesFailed {
		t.allowance, t.doubt = math.Inf(1), math.Inf(1)
	}
	return t
}

func (t trial) spent() (cost, excess float64) {
	now := t.tree.Effort()
	windows, nodes := float64(now.Windows-t.start.Windows), float64(now.Nodes-t.start.Nodes)
	most := chaos * nodes
	if t.burning {
		most = embers * nodes
	}
	// Each block that changes must be handed back, which is most of what a short step costs.
	changed := min(nodes, t.blocks)
	return windows*windowCost + nodes*nodeCost + changed*layCost, windows - most
}

// verdict weighs a trial that is past half way by what it has yet to cost, since the
// tiles would start from the beginning.
func (t trial) verdict(share float64) error {
	cost, excess := t.spent()
	if !t.overran {
		cost *= min(max((1-share)/share, 1/mostOverrun), 1)
	}
	if cost > t.allowance || excess > t.doubt {
		return errTrialLost
	}
	return nil
}

// settle books the trial, and passes its error on unless the tiles can help.
func (t trial) settle(err error) error {
	cost, excess := t.spent()
	if math.IsInf(t.allowance, 1) {
		return err
	}
	if !errors.Is(err, errTrialLost) && !errors.Is(err, cells.ErrMemory) {
		// Half is carried over, so that one hard step among easy ones is forgiven
		// and an easy past is not remembered for ever.
		t.savings, t.burning, t.overran = max(t.allowance-cost, 0)/2, false, cost > t.allowance
		return err
	}
	t.burning, t.overran = excess > 0, false
	if t.burning && t.Engine() == Tiles {
		t.tree = nil // it has learnt nothing that will come again
	}
	t.lostAt = t.allowance
	t.debt = penalty * (cost + t.entryCost()*t.Pattern().BlockCount())
	// The next trial may run up a deficit while HashLife's memory warms up.
	t.savings = t.debt / 4
	return nil
}
