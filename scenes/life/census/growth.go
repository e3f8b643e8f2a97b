package census

import (
	"context"
	"slices"

	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/rule"
	"coverdisk/scenes/life/universe"
)

// Efforts, in cells times generations.
const (
	Brief    = 1_500_000
	Thorough = 60_000_000
)

// Spans, in generations.
const (
	// Glance is enough for nearly all ash.
	Glance = 8
	// Gaze is enough for the oscillators that soups make.
	Gaze = 64
	// LongestPeriod is the longest that is looked for.
	LongestPeriod = 4096
)

const (
	// reach is how far apart the moving parts of one machine may be.
	reach = 24
	// returns is how often a machine must come back to be believed.
	returns = 4
)

// Study is Separate, going on to longer periods, guns and puffers while its effort lasts.
func Study(ctx context.Context, s Shape, r rule.Rule, effort int) Survey {
	return StudyWithin(ctx, s, r, effort, cells.Plane)
}

// StudyWithin is Study for a part of a larger pattern. It spends no effort on a machine that
// reaches beyond an area, as the edge of a boiling soup does.
func StudyWithin(ctx context.Context, s Shape, r rule.Rule, effort int, area cells.Rect) Survey {
	return newSurveyor(ctx, r, effort).study(s, area)
}

func (v *surveyor) study(s Shape, area cells.Rect) Survey {
	survey := v.separate(s, Glance)
	if len(survey.Rest) == 0 || v.effort < 3*Gaze*len(s) {
		return survey
	}
	survey = v.separate(s, Gaze)
	machines := clumps(survey.Rest, reach)
	if len(machines) > 1 {
		// The parts of a large gun are far apart, with only gliders between them.
		machines = slices.Insert(machines, 0, survey.Rest)
	}
	span := Gaze
	for _, machine := range machines {
		if !machine.Bounds().In(area) || !survey.Rest.Holds(machine) {
			continue
		}
		works, share := surroundings(machine, survey), v.effort*2/3
		if len(s) < 3*len(works) {
			works = s
		}
		period, shift, stages := v.recurrence(machine, works, share)
		if period == 0 {
			continue
		}
		o := Object{Kind: Gun, Period: period, Shift: shift, Makes: v.output(stages, shift), phases: []Shape{machine}}
		if shift != (cells.Point{}) {
			o.Kind = Puffer
		}
		if o.Makes == nil {
			span = max(span, period)
			if len(machine) == len(survey.Rest) {
				break // any guns in it are parts, whose output it eats
			}
			continue
		}
		survey.Objects, survey.Rest = append(survey.Objects, o), survey.Rest.Without(machine)
	}
	// What comes back and makes nothing is an oscillator or a ship of a long period. Its
	// parts may be several periods' flight apart.
	for span *= 2; span > 2*Gaze && v.effort > span*len(s) && span <= 4*LongestPeriod && len(survey.Rest) > 0 && !slices.ContainsFunc(survey.Objects, Object.Grows); span *= 3 {
		if longer := v.separate(s, span); len(longer.Rest) < len(survey.Rest) {
			survey = longer
		}
	}
	return survey
}

// surroundings is a machine with the objects that it may depend on.
func surroundings(machine Shape, survey Survey) Shape {
	near, parts := Around(machine.Bounds(), 2*reach), []Shape{machine}
	for _, o := range survey.Objects {
		if own := o.Cells(); near.Has(own[0]) {
			parts = append(parts, own)
		}
	}
	return Join(parts...)
}

// recurrence runs the works until the machine's cells are among them again, perhaps
// moved, and keep coming back so. The stages are the works at each return.
func (v *surveyor) recurrence(machine, works Shape, effort int) (period int, shift cells.Point, stages []Shape) {
	floor, first, crowded := v.effort-effort, machine[0], 20*len(works)+2000
	// Two shapes take turns, since thousands of generations would keep the collector busy beside the frames.
	works, spare := slices.Clone(works), Shape(nil)
	for period = 1; period <= LongestPeriod && len(works) > 0 && len(works) < crowded && v.effort > floor && v.spend(works); period++ {
		works, spare = works.appendNext(spare[:0], v.rule), works
		within := Around(cells.Span(first, first), int64(period))
		for _, at := range works {
			if shift = minus(at, first); !within.Has(at) || !works.holdsMoved(machine, shift) {
				continue
			}
			stages = []Shape{works}
			for stage := works; v.effort > 0 && stage.holdsMoved(machine, times(shift, int64(len(stages)))); {
				if len(stages) == returns {
					return period, shift, stages
				}
				stage = v.leap(stage, period)
				stages = append(stages, stage)
			}
		}
	}
	return 0, cells.Point{}, nil
}

// leap runs many generations, on the engines if that is worth the copying.
func (v *surveyor) leap(s Shape, generations int) Shape {
	const worthIt = 32
	v.effort -= min(generations, worthIt) * len(s)
	if generations < worthIt {
		return s.After(v.rule, generations)
	}
	u := universe.New(s.Pattern(), v.rule.On(0, 0), universe.Options{})
	if _, err := u.Advance(v.ctx, uint64(generations)); err != nil || u.Population().Float() > MostCells {
		return nil
	}
	return ShapeOf(u.Pattern())
}

// output is what the works gain in a period: the cells that are new, if they are whole
// objects, and else the objects of which each of the last three stages has more.
func (v *surveyor) output(stages []Shape, shift cells.Point) (made []Object) {
	const slowShips = 200 // twice the period of a Cordership
	stages = stages[len(stages)-3:]
	v = newSurveyor(v.ctx, v.rule, Thorough)
	if earlier := stages[1].Moved(shift); stages[2].Holds(earlier) {
		if gain := v.separate(stages[2].Without(earlier), slowShips); len(gain.Rest) == 0 {
			for _, entry := range Tally(gain.Objects) {
				made = append(made, entry.Object)
			}
			return made
		}
	}
	var tallies [3]map[string]int
	var last Survey
	span := Glance
	if len(v.separate(stages[2], Glance).Rest) > len(v.separate(stages[0], Glance).Rest) {
		span = slowShips // or their passing debris would be taken for the output
	}
	for i, stage := range stages {
		last, tallies[i] = v.separate(stage, span), map[string]int{}
		for _, o := range last.Objects {
			tallies[i][o.Code]++
		}
	}
	gain := func(o Object) int {
		return min(tallies[2][o.Code]-tallies[1][o.Code], tallies[1][o.Code]-tallies[0][o.Code])
	}
	for _, entry := range Tally(last.Objects) {
		if gain(entry.Object) > 0 {
			made = append(made, entry.Object)
		}
	}
	slices.SortStableFunc(made, func(a, b Object) int { return gain(b) - gain(a) })
	return made
}
