package census

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/rule"
	"coverdisk/scenes/life/universe"
)

// The limits of Settle. The wait for a ship to cross empty space does not count.
const (
	MostGenerations = 250_000
	MostCells       = 2_000_000
	// A pattern is given up once it has more than mostGrown cells, and mostGrowth times its first.
	mostGrown, mostGrowth = 50_000, 8
)

// ErrUnsettled is a pattern that was still changing at a limit.
var ErrUnsettled = errors.New("it has not settled")

// Endless is the error for a pattern that holds a gun or a puffer.
type Endless struct{ Object }

func (e Endless) Error() string {
	what := fmt.Sprintf("a %v of period %d", e.Kind, e.Period)
	if e.Kind == Puffer {
		what += ", going at " + e.Speed()
	}
	return fmt.Sprintf("it never settles: it holds %s (output: %s)", what, e.Output())
}

// Readable reports whether objects can be told apart under a rule, away from any edge.
func Readable(r rule.Rule) bool { return r.Lifelike() }

// Ash is what a pattern settles into: objects that will never meet, as they are
// in the first generation that holds nothing else.
type Ash struct {
	Generation uint64
	Objects    []Object
}

func (a Ash) at(generation uint64) cells.Pattern {
	var all []cells.Point
	for _, o := range a.Objects {
		all = append(all, o.At(int64(generation-a.Generation))...)
	}
	return cells.Of(all...)
}

// moment is a pattern on its way.
type moment struct {
	cells.Pattern
	generation uint64
}

type settler struct {
	ctx     context.Context
	rule    rule.Rule
	options universe.Options
	studies int // the effort that is left for them
}

func (s *settler) after(m moment, generations uint64) (moment, error) {
	u := universe.New(m.Pattern, s.rule, s.options)
	_, err := u.Advance(s.ctx, generations)
	return moment{u.Pattern(), m.generation + generations}, err
}

// Settle runs a pattern until it is ash. Ships that fly off are part of that.
func Settle(ctx context.Context, p cells.Pattern, r rule.Rule, options universe.Options) (Ash, error) {
	p, r = r.WithoutNotes(p)
	switch {
	case !Readable(r):
		return Ash{}, fmt.Errorf("objects cannot be counted under the rule %v, only under those of two states like Life's", r)
	case r.Bounded():
		return Ash{}, fmt.Errorf("objects cannot be counted under the rule %v, only on the endless plane", r)
	}
	s := &settler{ctx, r, options, 3 * Thorough}
	start, studied := moment{Pattern: p}, uint64(0)
	if p.Population().Float() > MostCells {
		return Ash{}, fmt.Errorf("it has %v cells, and a census takes at most %d", p.Population(), MostCells)
	}
	overgrown := min(max(mostGrowth*p.Population().Float(), mostGrown), 2*MostCells)
	for now, waited := start, uint64(0); ; {
		if now.Population().Float() > overgrown {
			return Ash{}, fmt.Errorf("%w, and keeps growing: at generation %d it has %v cells", ErrUnsettled, now.generation, now.Population())
		}
		// Most patterns are soups, which need no study and would waste one while they burn.
		deep := waited >= max(4000, 2*studied)
		if deep {
			studied = waited
		}
		survey, looked := s.look(now, deep)
		if err := s.endless(now, survey); err != nil {
			return Ash{}, err
		}
		if waited >= MostGenerations {
			return Ash{}, fmt.Errorf("%w in %d generations, or repeats with a period too long to find", ErrUnsettled, now.generation)
		}
		stride := min(max(waited/2, 128), MostGenerations-waited)
		waited += stride
		ash, quiet := Ash{now.generation, survey.Objects}, looked && survey.quiet()
		meeting, met := uint64(0), false
		if quiet {
			// Neighbours of different periods may take long to get in each other's way.
			stride = max(stride, LongestPeriod+1)
			meeting, met = firstMeeting(survey.Objects)
		}
		next, err := s.after(now, stride+meeting)
		if err != nil {
			return Ash{}, err
		}
		if quiet && !met && next.Equal(ash.at(next.generation)) {
			return s.earliest(start, ash)
		}
		now = next
	}
}

// look reports false for a pattern that is plainly still changing.
func (s *settler) look(now moment, deep bool) (Survey, bool) {
	// A census costs far more than a run, so a large pattern must first show a steady population.
	const large, commonPeriods = 5000, 840
	deep = deep && s.studies > 0 && now.Population().Float() < Thorough/(3*Gaze)
	if !deep && now.Population().Float() > large {
		if later, _ := s.after(now, commonPeriods); later.Population() != now.Population() {
			return Survey{}, false
		}
	}
	shape := ShapeOf(now.Pattern)
	if !deep {
		return Separate(s.ctx, shape, s.rule, Glance), true
	}
	effort := min(Thorough, 4*LongestPeriod*len(shape)) + 1
	v := newSurveyor(s.ctx, s.rule, effort)
	defer func() { s.studies -= effort - v.effort }()
	return v.study(shape, cells.Plane), true
}

// endless is an Endless if a gun or puffer still works once all else has had time to reach it.
func (s *settler) endless(now moment, survey Survey) error {
	i := slices.IndexFunc(survey.Objects, Object.Grows)
	if i < 0 {
		return nil
	}
	machine, bounds := survey.Objects[i], now.Bounds()
	periods := (2*LongestPeriod + 16*min(bounds.Width()+bounds.Height(), 1<<40)) / int64(machine.Period)
	wait := periods * int64(machine.Period)
	far, err := s.after(now, uint64(wait))
	if err != nil {
		return err
	}
	farther, err := s.after(far, uint64(wait))
	if err == nil && farther.Population().Float() > far.Population().Float() && machine.At(2*wait).Pattern().Without(farther.Pattern).Empty() {
		return Endless{machine}
	}
	return err
}

// earliest winds the ash back to the first generation at which it is the whole pattern.
func (s *settler) earliest(before moment, ash Ash) (Ash, error) {
	first := ash.Generation
	if before.Equal(ash.at(0)) {
		first = 0
	}
	for first > before.generation+1 {
		middle, err := s.after(before, (first-before.generation)/2)
		if err != nil {
			return Ash{}, err
		}
		if middle.Equal(ash.at(middle.generation)) {
			first = middle.generation
		} else {
			before = middle
		}
	}
	for i, o := range ash.Objects {
		ash.Objects[i] = o.later(int64(first - ash.Generation))
	}
	return Ash{first, ash.Objects}, nil
}

func (s Survey) quiet() bool {
	return len(s.Rest) == 0 && !slices.ContainsFunc(s.Objects, Object.Grows)
}

// Settled reports whether there are only objects, of which none is heading for another.
func (s Survey) Settled() bool {
	if !s.quiet() {
		return false
	}
	_, met := firstMeeting(s.Objects)
	return !met
}

// firstMeeting is about when a ship next comes close to something that goes another way, if one ever does.
func firstMeeting(objects []Object) (generations uint64, met bool) {
	type velocity [2]float64
	fleets := map[velocity][]cells.Rect{}
	for _, o := range objects {
		v := velocity{float64(o.Shift.X) / float64(o.Period), float64(o.Shift.Y) / float64(o.Period)}
		// A ship strays from its mean course by less than it goes in a period.
		fleets[v] = append(fleets[v], Around(o.Range(), 1+max(o.Shift.X, -o.Shift.X, o.Shift.Y, -o.Shift.Y)))
	}
	first := math.Inf(1)
	for v, ships := range fleets {
		for w, others := range fleets {
			if slices.Compare(v[:], w[:]) >= 0 {
				continue
			}
			for _, a := range ships {
				for _, b := range others {
					x0, x1 := overlap(float64(b.X0-a.X1), float64(b.X1-a.X0), v[0]-w[0])
					y0, y1 := overlap(float64(b.Y0-a.Y1), float64(b.Y1-a.Y0), v[1]-w[1])
					if from := max(x0, y0, 0); from <= min(x1, y1) {
						first = min(first, from)
					}
				}
			}
		}
	}
	if math.IsInf(first, 1) {
		return 0, false
	}
	return uint64(min(first, 1<<56)), true
}

// overlap is the times between which something that leaves 0 at a speed is from near to far.
func overlap(near, far, speed float64) (from, to float64) {
	switch {
	case speed != 0:
		return min(near/speed, far/speed), max(near/speed, far/speed)
	case near <= 0 && far >= 0:
		return 0, math.Inf(1)
	}
	return 0, -1
}
