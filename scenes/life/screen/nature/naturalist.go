package nature

import (
	"fmt"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/census"
	"coverdisk/scenes/life/culture"
	"coverdisk/scenes/life/guide"
	"coverdisk/scenes/life/rule"
)

// Labels is the option that names what is pointed at, and shows ghosts.
var Labels = &engine.Option{ID: "labels", Label: "Naturalist", Tip: "Name the object under the cursor, and show what a piece will become", IDs: []string{"off", "on"}, Values: []string{"Off", "On"}, Default: 1}

// Sight is what the naturalist sees of the field in a tick.
type Sight struct {
	culture.Story
	Cursor   cells.Point
	Pointing bool          // the cursor is on the cells, and at rest from drawing
	Piece    cells.Pattern // in hand, with the cursor at its origin
	// Homegrown cells all come from the player's own drawings and soups.
	Homegrown bool
}

// Naturalist watches a field, in the background.
type Naturalist struct {
	ctx    *engine.Context
	sight  Sight
	tick   int
	glance inspection
	study  inspection
	// machines are the guns and puffers that the last studies found.
	machines []sighting
	pointed  *sighting
	dwell    int // ticks for which that has been pointed at
	ghost    ghost
	// tracing is a plate of the guide that lies on the field to be drawn over, until the next step.
	tracing cells.Pattern

	album   guide.Album
	finds   []find
	sparkle gfx.Particles
}

// New starts to watch.
func New(ctx *engine.Context) *Naturalist {
	return &Naturalist{ctx: ctx, album: guide.AlbumIn(ctx.Saves())}
}

// Close stops the work in the background.
func (n *Naturalist) Close() {
	n.glance.reset()
	n.study.reset()
	n.ghost.reset()
}

// A sighting is an object as it was in some generation.
type sighting struct {
	census.Object
	generation uint64
	bounds     cells.Rect // of a whole period
}

func (s *sighting) since(now culture.Frame) int64 { return int64(now.Generation - s.generation) }

// area is where it should be by now.
func (s *sighting) area(now culture.Frame) cells.Rect {
	periods, rest := s.since(now)/int64(s.Period), s.since(now)%int64(s.Period)
	if !s.Grows() {
		rest = 0 // the bounds allow for that
	}
	return s.bounds.Moved(periods*s.Shift.X+rest*s.Shift.X/int64(s.Period), periods*s.Shift.Y+rest*s.Shift.Y/int64(s.Period))
}

func (s *sighting) intact(now culture.Frame) bool {
	return s.Grows() || !slices.ContainsFunc(s.At(s.since(now)), func(at cells.Point) bool { return !now.Pattern.Alive(at) })
}

// A report is what an inspection found.
type report struct {
	sightings      []sighting
	whole, settled bool
	// counts says that the objects may go into the field guide.
	counts bool
}

// An inspection surveys the field again and again, as it changes.
type inspection struct {
	report
	job    *job.Job[report]
	frame  culture.Frame
	window cells.Rect
	rest   int
}

func (i *inspection) reset() {
	if i.job != nil {
		i.job.Cancel()
	}
	*i = inspection{}
}

// mostSurveyed is the population beyond which only the cursor's surroundings are looked at.
const mostSurveyed, surroundings = 20_000, 96

// update reports whether there is a new report. It rests for some ticks after each.
func (i *inspection) update(s Sight, rest int, survey func(job.Work, census.Shape, rule.Rule, cells.Rect) census.Survey) bool {
	now := s.Now
	switch {
	case i.job != nil && i.job.Done():
		i.report, _ = i.job.Result()
		i.job, i.rest = nil, rest
		return true
	case i.job != nil:
	case i.rest > 0:
		i.rest--
	case now != i.frame || !census.Around(i.window, -surroundings/2).Has(s.Cursor):
		i.frame, i.window = now, cells.Plane
		if now.Pattern.Population().Float() > mostSurveyed {
			i.window = census.Around(cells.Span(s.Cursor, s.Cursor), surroundings)
		}
		// What lies at an edge may be only a part of something.
		window, sure := i.window, census.Around(i.window.Meet(cells.Surface(now.Rule.Width, now.Rule.Height)), -2)
		counts := s.Homegrown && now.Generation > s.Start.Generation && now.Rule.On(0, 0) == rule.Life
		i.job = job.Go(func(work job.Work) (report, error) {
			found := survey(work, census.ShapeOf(now.Pattern.Inside(window)), now.Rule, sure)
			r := report{whole: window == cells.Plane, counts: counts}
			r.settled = r.whole && !now.Rule.Bounded() && found.Settled()
			for _, o := range found.Objects {
				if bounds := o.Range(); bounds.In(sure) && !(o.Grows() && now.Rule.Bounded()) {
					r.sightings = append(r.sightings, sighting{o, now.Generation, bounds})
				}
			}
			return r, nil
		})
	}
	return false
}

func glance(work job.Work, s census.Shape, r rule.Rule, _ cells.Rect) census.Survey {
	return census.Separate(work, s, r, census.Glance)
}

func study(work job.Work, s census.Shape, r rule.Rule, sure cells.Rect) census.Survey {
	return census.StudyWithin(work, s, r, census.Brief+1000*len(s), sure)
}

// Update takes in a tick's sight of the field.
func (n *Naturalist) Update(s Sight) {
	const glanceRest, studyRest = 12, 120
	n.tick++
	if !s.SameEdits(n.sight.Story) || s.Now.Generation < n.sight.Now.Generation || s.Now.Rule != n.sight.Now.Rule {
		n.glance.reset()
		n.study.reset()
		n.study.rest, n.machines = studyRest/6, nil
	}
	if s.Now.Generation > n.sight.Now.Generation {
		n.tracing = cells.Pattern{}
	}
	n.sight = s
	if census.Readable(s.Now.Rule) {
		if n.glance.update(s, glanceRest, glance) {
			n.collect(n.glance.report)
		}
		if !n.glance.settled && n.study.update(s, studyRest, study) {
			n.collect(n.study.report)
			n.noteMachines()
		}
	}
	n.point()
	n.ghost.update(s.Piece, s.Now.Rule)
	n.celebrate()
}

// noteMachines keeps those known already once the field has grown too large to study.
func (n *Naturalist) noteMachines() {
	found := slices.DeleteFunc(slices.Clone(n.study.sightings), func(s sighting) bool { return !s.Grows() })
	if n.study.whole || len(found) > 0 {
		n.machines = found
	}
}

// point finds the object under the cursor. A machine comes before its parts, and a live cell before a gap.
func (n *Naturalist) point() {
	was, now, cursor := n.pointed, n.sight.Now, n.sight.Cursor
	n.pointed = nil
	for _, sightings := range [][]sighting{n.machines, n.study.sightings, n.glance.sightings} {
		if !n.sight.Pointing || n.pointed != nil {
			break
		}
		for i := range sightings {
			s := &sightings[i]
			if s.area(now).Has(cursor) && s.intact(now) && (n.pointed == nil || s.At(s.since(now)).Has(cursor)) {
				n.pointed = s
			}
		}
	}
	n.dwell++
	if was == nil || n.pointed == nil {
		n.dwell = 0
	}
}

// Verdict is what is known of a field that does not repeat as a whole, or nothing.
func (n *Naturalist) Verdict() string {
	settled := &n.glance.report
	if !settled.settled {
		settled = &n.study.report
	}
	switch {
	case len(n.machines) > 0:
		return fmt.Sprintf("%s, period %d", capital(n.machines[0].Kind.String()), n.machines[0].Period)
	case settled.settled && len(settled.sightings) > 1:
		return "Settled: " + ui.Count(len(settled.sightings), "object", "objects")
	}
	return ""
}
