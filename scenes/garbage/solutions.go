package garbage

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/clipboard"
	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/solver"
	"coverdisk/scenes/garbage/view"
	"coverdisk/scenes/shell"
)

// solutionsPage lists the solutions of one level after another.
type solutionsPage struct {
	*shell.Page
	play *play
	at   spot
	rows []solution // the solver's has no line until it is asked for
	list *ui.List
}

func showSolutions(p *play) {
	p.settle()
	const width, mostRows = 440, 6
	s := &solutionsPage{Page: shell.NewPage(p.ctx, "", width, 222), play: p}
	inside := s.Inside()
	s.list = &ui.List{
		Rect: gfx.Box(inside.Min.X, inside.Min.Y+15, inside.Dx(), mostRows*ui.RowHeight+4), ItemHeight: ui.RowHeight, Sticky: true,
		Paint: s.paintSolution,
		Do: func(int) {
			if !p.ctx.In.Pressed(input.Click) { // a click only selects
				s.chosen(s.watch)
			}
		},
	}
	s.Add(s.list)
	if p.ctx.In.Device() != input.Mouse {
		s.Hints = slices.Insert(s.Hints, 0, ui.Says("To the buttons", input.Right))
	}
	row := ui.Rows(gfx.Box(inside.Min.X, s.list.Rect.Max.Y+6, inside.Dx(), 0), ui.RowHeight, 4)
	s.addButtons(row())
	note := row()
	s.Paint = func(dst *ebiten.Image) {
		pen := p.ctx.Theme.Pen()
		paintRow(dst, gfx.Box(inside.Min.X+2, inside.Min.Y, inside.Dx()-4, 14), pen, s.at.set.Title, "Moves", "Pushes")
		if s.at.record().Best() == "" {
			pen.Aligned(gfx.Middle).Label(dst, "You have not cleared this level, so using one of these counts as a hint.", note)
		}
	}
	s.show(p.lastSolved())
	p.ctx.Sound.Play(ui.CueConfirm)
	p.ctx.Push(s)
}

// addButtons puts those for the selected solution in a row, and the rest along the bottom.
func (s *solutionsPage) addButtons(row image.Rectangle) {
	ctx, column := s.play.ctx, ui.Columns(row, 4, 6)
	acts := func(label, tip string, do func(solution)) *ui.Button {
		return &ui.Button{Rect: column(), Label: label, Tip: tip, Do: func() { s.chosen(do) }}
	}
	turns := func(label string, step int) *ui.Button {
		return &ui.Button{Label: label, Repeat: true, Off: func() bool { return s.at.neighbour(step) < 0 }, Do: func() {
			s.show(spot{s.at.career, s.at.set, s.at.neighbour(step)})
		}}
	}
	s.list.Aside = acts("Watch", "You can step in at any point.", s.watch)
	s.Add(s.list.Aside,
		acts("Copy", "As LURD, to the clipboard.", s.copy),
		acts("Shorten", "Finds where it wastes moves.", func(chosen solution) { s.open(shorten(s.play, s.at, chosen)) }),
		acts("Save .sol…", "Writes its moves to a file.", s.save))
	s.Buttons(turns("Prev level", -1), turns("Next level", 1),
		&ui.Button{Label: "Import…", Tip: "Takes your solutions from a .sok or .sol file.", Do: func() { importSolutions(ctx, s.at) }},
		&ui.Button{Label: "Export…", Tip: "Writes these levels as .sok, with your own solutions.", Do: func() { exportSolutions(ctx, s.at) }},
		s.Closer("Close"))
}

func (s *solutionsPage) paintSolution(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	moves, pushes := "Not asked yet", ""
	if line := s.rows[i].line; line != nil {
		moves, pushes = ui.Number(len(line)), ui.Number(line.Pushes())
	}
	paintRow(dst, r, pen, s.rows[i].name, moves, pushes)
}

func paintRow(dst *ebiten.Image, r image.Rectangle, pen gfx.Pen, name, moves, pushes string) {
	r = ui.Padded(r, 5)
	pen.Aligned(gfx.Right).Label(dst, pushes, r)
	r.Max.X -= 70
	pen.Aligned(gfx.Right).Label(dst, moves, r)
	r.Max.X -= 90
	pen.Bold().Label(dst, name, r)
}

func (s *solutionsPage) show(at spot) {
	if at != s.at {
		s.list.Selected = 0
	}
	s.at, s.rows = at, at.solutions()
	if n := len(s.rows); n == 0 || s.rows[n-1].name != solversName {
		s.rows = append(s.rows, solution{name: solversName})
	}
	s.Title, s.list.Count = "Solutions: "+font.Bold.Clip(view.TitleOf(at.level()), 280), len(s.rows)
}

// Return implements engine.Returner.
func (s *solutionsPage) Return() { s.show(s.at) }

// chosen acts on the selected solution, once the solver has found it if need be.
func (s *solutionsPage) chosen(do func(solution)) {
	ctx, chosen := s.play.ctx, s.rows[s.list.Selected]
	if chosen.line != nil {
		if s.at.record().Best() == "" {
			s.play.hintedAt(s.at)
		}
		do(chosen)
		return
	}
	start := s.at.level().Board.Start()
	solve := func(work job.Work) (solver.Result, error) { return solver.Solve(work, start, spareCores()), nil }
	ctx.Push(shell.Wait(ctx, "Solving", solve, func(r solver.Result, _ error) {
		switch r.Verdict {
		case solver.Solved:
			s.at.add(saves.Record{Solver: saves.Solution(r.Line.String())})
			s.Return()
			s.chosen(do)
		case solver.Unsolvable:
			ctx.Push(shell.Tell(ctx, "No solution", "This level cannot be solved."))
		default:
			ctx.Push(shell.Tell(ctx, "No solution yet", gaveUp))
		}
	}))
}

// open pushes a review, from which taking over closes this page too.
func (s *solutionsPage) open(r *review) {
	takeOver := r.takeOver
	r.takeOver = func(row, step int) {
		s.Close()
		takeOver(row, step)
	}
	s.play.ctx.Push(r)
}

func (s *solutionsPage) watch(chosen solution) { s.open(watch(s.play, s.at, chosen)) }

func (s *solutionsPage) copy(chosen solution) {
	ctx := s.play.ctx
	write := func(job.Work) (int, error) { return len(chosen.line), clipboard.Write(chosen.line.String()) }
	ctx.Push(shell.Wait(ctx, "Copying", write, func(moves int, err error) {
		if err != nil {
			ctx.Notify("Nothing was copied: " + err.Error() + ".")
			return
		}
		ctx.Notify("Copied " + ui.Count(moves, "move", "moves") + ".")
	}))
}

func (s *solutionsPage) save(chosen solution) {
	shell.SaveFile(s.play.ctx, fmt.Sprintf("level-%d.sol", s.at.level().Number), func(job.Work) ([]byte, error) {
		return fmt.Appendln(nil, chosen.line), nil
	})
}
