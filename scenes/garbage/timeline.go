package garbage

import (
	"fmt"
	"slices"

	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/hint"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
)

// timeline is the study of every line that has been tried on a level. The solver
// judges them one at a time, the selected one first.
type timeline struct {
	judges bool // the player wants warnings
	judged map[int]hint.Judgement
	known  []sokoban.Line
	job    *job.Job[hint.Judgement]
	row    int // that the job is about
}

func showTimeline(p *play) {
	p.settle()
	lines := p.Game.Lines()
	for _, lurd := range append(slices.Clone(p.attempt.Earlier), p.Game.Snapshot().String()) {
		lines = append(lines, p.Level.Board.Legal(lurd))
	}
	var strands []view.Strand
	for i, branch := range sokoban.Tree(lines) {
		strands = append(strands, view.Strand{Name: fmt.Sprint("Branch ", i), Line: branch.Line, Fork: branch.Fork})
	}
	strands[0].Name = "This try"
	if len(strands) == 1 && len(strands[0].Line) == 0 {
		p.note, p.Cue = "The timeline begins with your first move.", view.CueBlocked
		return
	}
	t := &timeline{judges: p.ctx.Chosen(view.WarningOption) == 0, judged: map[int]hint.Judgement{}}
	for _, solution := range p.solutions() {
		t.known = append(t.known, solution.line)
	}
	r := newReview(p, p.spot, t, func(int) bool { return false }, strands...)
	r.Step = len(p.Game.Line())
	r.wind(p.Game.Line(), 1)
	if t.judges {
		r.Legend = []view.Tone{view.Alive, view.Lost, view.Plain}
	}
	p.ctx.Sound.Play(ui.CueConfirm)
	p.ctx.Push(r)
}

func (t *timeline) update(r *review) {
	if t.job != nil && t.job.Done() {
		j, _ := t.job.Result()
		strand := &r.Strands[t.row]
		if j.Alive >= 0 {
			strand.Bands, t.known = []view.Band{{To: j.Alive, Tone: view.Alive}}, append(t.known, j.Solution)
		}
		if j.Lost <= len(strand.Line) {
			strand.Bands = append(strand.Bands, view.Band{From: max(j.Lost-1, 0), To: len(strand.Line), Tone: view.Lost})
		}
		t.judged[t.row], t.job = j, nil
	}
	for n := 0; t.judges && t.job == nil && n < len(r.Strands); n++ {
		t.row = (r.Row + n) % len(r.Strands)
		if _, done := t.judged[t.row]; !done {
			board, line, known := r.Level.Board, r.Strands[t.row].Line, slices.Clone(t.known)
			t.job = job.Go(func(work job.Work) (hint.Judgement, error) {
				return hint.Judge(work, board, line, known, spareCores()), nil
			})
		}
	}
}

func (t *timeline) remark(r *review) string {
	text := fmt.Sprintf("Move %s of %s.", ui.Number(r.Step), ui.Number(len(r.line())))
	switch j, done := t.judged[r.Row]; {
	case !t.judges || r.At().Solved():
		return text
	case !done:
		return text + " The solver is looking…"
	case r.Step == j.Alive && j.Lost == j.Alive+1 && j.Lost <= len(r.line()):
		return text + " Still solvable, but the next push loses the level."
	case r.Step <= j.Alive:
		return text + " Still solvable."
	case j.Lost == 0:
		return text + " This level cannot be solved, even from its start."
	case r.Step >= j.Lost:
		return text + " Lost by move " + ui.Number(j.Lost) + "."
	}
	return text + " The solver cannot tell if this is solvable."
}

func (t *timeline) routes(*review) []view.Route { return nil }

func (t *timeline) stop() {
	if t.job != nil {
		t.job.Cancel()
	}
}
