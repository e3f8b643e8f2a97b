package maze

import (
	"fmt"
	"image"

	"coverdisk/engine"
	"coverdisk/engine/files"
	"coverdisk/engine/job"
	"coverdisk/engine/referee"
	"coverdisk/scenes/maze/expedition/screen"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/shell"
)

var mazeFiles = engine.FileKind{Name: "maze", Limit: plan.MaxBytes, Expects: plan.Symbols, Sniff: plan.Sniff, Read: read}

func read(_ job.Work, file files.File) (*engine.Document, error) {
	draft, err := plan.Parse(file.Data)
	if err != nil {
		return nil, err
	}
	p, problems, err := draft.Validate()
	if err != nil {
		return nil, err
	}
	var exit *image.Point
	if len(p.Exits) > 0 {
		exit = &p.Exits[0]
	}
	summary := fmt.Sprintf("a maze of %s cells, with %s and %s", sizeOf(p), describeEnd("start", p.Start), describeEnd("exit", exit))
	if len(p.Exits) > 1 {
		summary += fmt.Sprintf(" (one of %d)", len(p.Exits))
	}
	if p.Furnished() {
		summary += ", and things for an expedition"
	}
	return &engine.Document{
		Summary: summary, Problems: problems, Notices: draft.Notices,
		Facts: []files.Fact{files.FactOf("width", p.Size().X), files.FactOf("height", p.Size().Y),
			files.FactOf("start", pair(p.Start)), files.FactOf("exit", pair(exit))},
		Open: func(ctx *engine.Context) engine.Scene {
			ctx.Mode = ctx.Game.Mode(singleMode)
			if p.Furnished() {
				ctx.Mode = screen.Mode
			}
			return shell.Begin(ctx, referee.Setup{Level: ownMaze, Brought: file.Data, Name: file.Name})
		},
	}, nil
}

func sizeOf(p *plan.Plan) string { return fmt.Sprintf("%d×%d", p.Size().X, p.Size().Y) }

func describeEnd(end string, at *image.Point) string {
	if at == nil {
		return "a new " + end + " each game"
	}
	return fmt.Sprintf("its %s at x %d, y %d", end, at.X, at.Y)
}

func pair(at *image.Point) *[2]int {
	if at == nil {
		return nil
	}
	return &[2]int{at.X, at.Y}
}
