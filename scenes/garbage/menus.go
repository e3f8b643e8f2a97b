package garbage

import (
	"coverdisk/engine"
	"coverdisk/scenes/garbage/view"
	"coverdisk/scenes/shell"
)

// Menu implements engine.Menued. It holds what a pad has no button left for.
func (p *play) Menu() []engine.Entry {
	return []engine.Entry{
		{Label: "Choose a level", Tip: "Also opens other people's levels.", Do: func() { chooseLevel(p, p.Set) }},
		{Label: "Timeline", Tip: "Every line that you have tried here, and where it was lost.", Do: func() { showTimeline(p) }},
		{Label: "Solutions", Tip: "Watch, copy, shorten, import and export them.", Do: func() { showSolutions(p) }},
		{Label: "Play in reverse", Tip: "Pull the objects off their locations, back to the start.", Do: func() { playInReverse(p) }},
		{Label: "Make your own", Tip: "Draw a level, and try it at once.", Do: func() { shell.Enter(shell.In(p.ctx, p.ctx.Game.Mode(engine.EditMode))) }},
		{Option: view.ViewOption},
		{Label: "More…", Tip: "The solver, the clipboard, zoom and the off key.", Do: func() { p.ctx.Push(moreMenu(p)) }},
	}
}

func moreMenu(p *play) engine.Scene {
	s := p.sitting
	return shell.Menu(p.ctx, "More",
		engine.Entry{Label: "Undo a push", Do: func() { s.settle(); s.changed(); s.undoPush() }},
		engine.Entry{Label: "Watch your best", Tip: "The one with the fewest pushes.", Do: p.watchBest},
		engine.Entry{Label: "Play a solution", Tip: "The solver finishes the level from here.", Do: func() { s.adviser.askSolution(s) }},
		engine.Entry{Label: "Copy moves", Tip: "As LURD. With no moves made, your best solution.", Do: func() { p.courier.copyMoves(s) }},
		engine.Entry{Label: "Copy board", Do: func() { p.courier.copyBoard(s) }},
		engine.Entry{Label: "Paste", Tip: "Moves as LURD, a board or a whole collection.", Do: p.paste},
		engine.Entry{Label: "Zoom", Do: s.Zoom},
		engine.Entry{Option: view.WarningOption},
		engine.Entry{Label: "Switch off", Tip: "Blanks the display without leaving the game.", Do: p.switchOff},
		engine.Entry{Label: "Boss key", Tip: "Saves and quits at once.", Do: p.ctx.Host.Quit},
	)
}
