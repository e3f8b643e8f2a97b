package culture

import "fmt"

// Speed is a place on the dial. The first places are generations a second, and
// each one after them doubles the generations in a step.
type Speed int

var perSecond = [...]int{1, 2, 4, 8, 15, 30, 60}

// The ends of the dial, and where it starts.
const (
	Slowest Speed = 0
	Usual   Speed = 4
	Fastest       = everyTick + 48

	everyTick = Speed(len(perSecond) - 1)
)

// Step is the number of generations in one step.
func (s Speed) Step() uint64 { return 1 << max(s-everyTick, 0) }

// ticks is the time from one step to the next.
func (s Speed) ticks() int { return 60 / perSecond[min(s, everyTick)] }

func (s Speed) String() string {
	switch {
	case s <= everyTick:
		return fmt.Sprintf("%d a second", perSecond[s])
	case s.Step() < 10_000:
		return fmt.Sprintf("%d a step", s.Step())
	}
	return fmt.Sprintf("2^%d a step", s-everyTick)
}
