package garbage

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/optimiser"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

// shortening is the study of where a solution wastes moves. The optimiser's best
// so far is the second strand.
type shortening struct {
	spot   spot
	long   sokoban.Line
	job    *job.Job[struct{}]
	latest atomic.Pointer[finding]
	shown  *finding
}

type finding struct {
	line   sokoban.Line
	wastes []optimiser.Waste
}

// patience is how long the optimiser works while its review is open.
const patience = time.Minute

func shorten(p *play, at spot, long solution) *review {
	s, board := &shortening{spot: at, long: long.line, shown: &finding{line: long.line}}, at.level().Board
	s.latest.Store(s.shown)
	// It goes on from where it came to before, if that is ahead.
	earlier := at.record().Shortened
	s.job = job.Go(func(work job.Work) (struct{}, error) {
		ctx, cancel := context.WithTimeout(work, patience)
		defer cancel()
		from := long.line
		found := func(line sokoban.Line) { s.latest.Store(&finding{line, optimiser.Wastes(board, long.line, line)}) }
		if line, ok := board.Solution(string(earlier)); ok && line.Shorter(from) {
			from = line
			found(line)
		}
		optimiser.Shorten(ctx, board, from, found)
		return struct{}{}, nil
	})
	r := newReview(p, at, s, func(row int) bool { return long.aided || row > 0 },
		view.Strand{Name: long.tag, Line: long.line}, view.Strand{Name: "Shortened", Line: long.line})
	r.Legend = []view.Tone{view.Wasted, view.Better}
	return r
}

func (s *shortening) update(r *review) {
	if s.job != nil && s.job.Done() {
		s.job = nil
	}
	latest := s.latest.Load()
	if latest == s.shown {
		return
	}
	if len(s.shown.wastes) == 0 {
		r.Cue = view.CueHint
	}
	// Until the player moves it, the place keeps to the first waste.
	resting := r.speed == 0 && r.Row == 0 && (r.Step == 0 || len(s.shown.wastes) > 0 && r.Step == s.shown.wastes[0].Long.From)
	long, short := &r.Strands[0], &r.Strands[1]
	s.shown, short.Line, long.Bands, short.Bands = latest, latest.line, nil, nil
	for _, waste := range latest.wastes {
		long.Bands = append(long.Bands, view.Band{From: waste.Long.From, To: waste.Long.To, Tone: view.Wasted})
		short.Bands = append(short.Bands, view.Band{From: waste.Short.From, To: waste.Short.To, Tone: view.Better})
	}
	r.Step = min(r.Step, len(r.line()))
	if resting && len(latest.wastes) > 0 {
		r.Step = latest.wastes[0].Long.From
	}
}

// here is the waste in which the review stands.
func (s *shortening) here(r *review) (optimiser.Waste, bool) {
	i := slices.IndexFunc(r.Strands[r.Row].Bands, func(b view.Band) bool { return r.Step == b.From || b.From < r.Step && r.Step < b.To })
	if i < 0 {
		return optimiser.Waste{}, false
	}
	return s.shown.wastes[i], true
}

func (s *shortening) remark(r *review) string {
	long, short := s.long, s.shown.line
	var text string
	switch {
	case len(short) < len(long):
		text = fmt.Sprintf("%s moves will do: %s fewer.", ui.Number(len(short)), ui.Number(len(long)-len(short)))
	case short.Shorter(long):
		text = "As many moves will do with " + ui.Count(short.Pushes(), "push", "pushes") + "."
	case s.job == nil:
		return "The optimiser finds no move to spare."
	default:
		return "Looking for wasted moves…"
	}
	if waste, in := s.here(r); in {
		text += fmt.Sprintf(" Here %s went where %s would do.", ui.Number(waste.Long.Steps()), ui.Number(waste.Short.Steps()))
	}
	if s.job != nil {
		text += " Still looking…"
	}
	return text
}

func (s *shortening) routes(r *review) []view.Route {
	waste, in := s.here(r)
	if !in {
		return nil
	}
	// Only the next steps are drawn, since a long waste crosses itself all over.
	const ahead = 16
	gone, start := r.Step-r.Strands[r.Row].Bands[slices.Index(s.shown.wastes, waste)].From, r.At().Start().Collector
	route := func(line sokoban.Line, span optimiser.Span, tone view.Tone) view.Route {
		first, cell := min(span.From+gone, span.To), start
		for _, step := range line[:first] {
			cell = r.At().Next(cell, step.Dir)
		}
		return view.Route{From: cell, Line: line[first:min(first+ahead, span.To)], Tone: tone}
	}
	return []view.Route{route(s.long, waste.Long, view.Wasted), route(s.shown.line, waste.Short, view.Better)}
}

func (s *shortening) stop() {
	if s.job != nil {
		s.job.Cancel()
	}
	if latest := s.latest.Load(); latest.line.Shorter(s.long) {
		s.spot.add(saves.Record{Shortened: saves.Solution(latest.line.String())})
	}
}
