package maze

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/raycast"
	"coverdisk/engine/steer"
	"coverdisk/engine/textfile"
	"coverdisk/engine/ui"
	"coverdisk/scenes/editor"
	"coverdisk/scenes/editor/draft"
	"coverdisk/scenes/maze/explorer"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/view"
	"coverdisk/scenes/maze/view/scenery"
	"coverdisk/scenes/maze/walk"
)

var kit = &editor.Kit{
	Noun: "maze", Picture: "maze/mode-edit", Aim: "Draw a maze. With keys, doors or a Minotaur, it becomes a floor of the labyrinth.",
	Steps: []engine.Step{
		{Sprite: "help-exit", Caption: "Mark a start and an exit, or leave them out and each game chooses its own."},
		{Sprite: "help-arrow", Caption: "As you draw, the shortest route is dotted in, and the time allowed is worked out."},
		{Sprite: "help-chalk", Caption: "The small window looks into the maze from wherever the cursor is."},
	},
	Tiles: []editor.Tile{
		{Symbol: plan.Block, Name: "Block"}, {Symbol: plan.Space, Name: "Passage"}, {Symbol: plan.Start, Name: "Start"}, {Symbol: plan.Exit, Name: "Exit"},
		{Symbol: plan.Door, Name: "Door"},
		{Symbol: plan.RedKey, Name: "Red key"}, {Symbol: plan.GreenKey, Name: "Green key"}, {Symbol: plan.BlueKey, Name: "Blue key"},
		{Symbol: plan.Lever, Name: "Lever: raises every gate"}, {Symbol: plan.Winch, Name: "Winch: raises the golden gates for a while"},
		{Symbol: plan.RedDoor, Name: "Red door"}, {Symbol: plan.GreenDoor, Name: "Green door"}, {Symbol: plan.BlueDoor, Name: "Blue door"},
		{Symbol: plan.Gate, Name: "Gate: waits for a lever"}, {Symbol: plan.TimedGate, Name: "Golden gate: waits for a winch"},
		{Symbol: plan.SecretWall, Name: "Cracked wall: a secret way"}, {Symbol: plan.Crawlway, Name: "Low arch: too low for the Minotaur"},
		{Symbol: plan.LoudFloor, Name: "Loud floor"}, {Symbol: plan.Vent, Name: "Fire"}, {Symbol: plan.Gong, Name: "Gong: draws the Minotaur"},
		{Symbol: plan.Treasure, Name: "Treasure"}, {Symbol: plan.Flask, Name: "Oil"}, {Symbol: plan.Statue, Name: "Statue"},
		{Symbol: plan.Sleeper, Name: "Minotaur, asleep"}, {Symbol: plan.Minotaur, Name: "Minotaur"},
	},
	Blank: plan.Space, Single: string(plan.Start), Largest: image.Pt(plan.MaxFurnishedSide, plan.MaxFurnishedSide),
	Fresh: []string{
		"XXXXXXXXXXXXXXXXXXXXXXXXX",
		"XS                      X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       X",
		"X                       E",
		"XXXXXXXXXXXXXXXXXXXXXXXXX",
	},
	Sizes: []int{sketchCell}, Draw: drawSketch, Peephole: true, Judge: judgeSketch,
	Surprise: func(_ job.Work, seed uint64) (draft.Level, error) {
		p := plan.Generate(17, plan.Character(seed%uint64(len(characterIDs))), seed)
		maze, blocks := p.WithEnds(seed), draft.Grid{}.Resized(p.Size(), plan.Block)
		as := func(symbol byte) func(byte) byte { return func(byte) byte { return symbol } }
		return draft.Level{Grid: blocks.Painted(slices.Collect(p.Passable()), as(plan.Space)).
			Painted([]image.Point{maze.Start}, as(plan.Start)).Painted(maze.Exits, as(plan.Exit))}, nil
	},
	Extension: ".txt",
	Parse: func(data []byte) (draft.Set, []string, error) {
		d, err := plan.Parse(data)
		if err != nil {
			return draft.Set{}, nil, err
		}
		return draft.Set{Levels: []draft.Level{{Title: d.Title, Grid: draft.Of(d.Rows, plan.Space)}}}, d.Notices, nil
	},
	Write: func(set draft.Set) []byte {
		return (&plan.Draft{Title: set.Levels[0].Title, Rows: set.Levels[0].Grid}).Write()
	},
}

const sketchCell = 16

// drawSketch inks a maze on parchment, as its map is.
func drawSketch(dst *ebiten.Image, l draft.Level, size int) {
	paper, stone := gfx.RGB(0xecd9a8), gfx.RGB(0x9c8460)
	square := func(at image.Point) image.Rectangle { return gfx.Box(at.X*size, at.Y*size, size, size) }
	walled := func(at image.Point) bool { return l.Grid.At(at) == plan.Block || l.Grid.At(at) == plan.SecretWall }
	dst.Fill(paper)
	var ink gfx.Batch
	cells := draft.Cells(l.Grid.Bounds(), false)
	for _, at := range cells {
		switch r, symbol := square(at), l.Grid.At(at); {
		case walled(at):
			ink.Fill(r, gfx.Mix(stone, view.Sepia, float64(gfx.Scatter(at.X, at.Y)%4)/24))
			for _, h := range steer.Headings {
				if !walled(at.Add(h.Step())) {
					ink.Fill(r.Intersect(r.Add(h.Step().Mul(size-2))), view.Sepia)
				}
			}
			if middle := gfx.Centre(r); symbol == plan.SecretWall {
				ink.Line(r.Min.Add(image.Pt(4, 3)), middle.Add(image.Pt(2, -1)), gfx.White)
				ink.Line(middle.Add(image.Pt(2, -1)), middle.Add(image.Pt(-2, 1)), gfx.White)
				ink.Line(middle.Add(image.Pt(-2, 1)), r.Max.Sub(image.Pt(4, 3)), gfx.White)
			}
		case symbol == plan.LoudFloor:
			ink.Fill(r, gfx.RGB(0x8cc0d0))
			ink.Fill(gfx.Box(r.Min.X+2, r.Min.Y+4, 6, 1), gfx.White)
			ink.Fill(gfx.Box(r.Min.X+8, r.Min.Y+11, 6, 1), gfx.White)
		case plan.Shuts(symbol):
			ink.Fill(r, view.Sepia)
			for plank := range 3 {
				ink.Fill(gfx.Box(r.Min.X+1+5*plank, r.Min.Y+1, 4, size-2), gfx.RGB(0x8c5430))
			}
		}
	}
	ink.Draw(dst, nil)
	for _, at := range cells {
		symbol := l.Grid.At(at)
		if plan.Shuts(symbol) {
			symbol = plan.Opener(symbol)
		}
		if sign := view.Signs[symbol].Sprite; sign != "" {
			gfx.Pose{Centred: true}.Draw(dst, sign, 0, gfx.Centre(square(at)))
		}
	}
}

func judgeSketch(_ job.Work, l draft.Level) editor.Verdict {
	p, problems, err := (&plan.Draft{Rows: l.Grid}).Validate()
	if fault, placed := errors.AsType[*textfile.Error](err); placed {
		return editor.Fault(fault)
	} else if err != nil {
		return editor.Fault(&textfile.Error{Cause: err.Error()})
	}
	maze := p.WithEnds(0)
	verdict := editor.Verdict{Standing: editor.Sound, Route: maze.Shortest(), View: peephole(maze)}
	verdict.Words = "The way out is " + ui.Count(len(verdict.Route)-1, "step", "steps")
	switch {
	case len(problems) > 0:
		verdict.Standing, verdict.Words = editor.Doubtful, ui.Count(len(problems), "exit is", "exits are")+" out of reach. "+verdict.Words+"."
	case p.Furnished():
		verdict.Words += " with every door open, and all that it takes can be fetched."
	default:
		verdict.Words += fmt.Sprintf(", and the clock gives %s.", ui.Clock(explorer.Allowance(maze)/walk.Second))
	}
	if p.Start == nil || len(p.Exits) == 0 {
		verdict.Words += " Each game moves the unmarked ends."
	}
	return verdict
}

// peephole looks into a maze from the cursor. It shows the last view until the light for the next is ready.
func peephole(maze *plan.Maze) func(*ebiten.Image, image.Rectangle, image.Point) {
	var projector *view.Projector
	var world *scenery.Scenery
	stood, shown := maze.Start, image.Pt(-1, -1)
	return func(dst *ebiten.Image, area image.Rectangle, from image.Point) {
		if projector == nil {
			projector = view.SharedProjector()
			world = scenery.New(maze, 0, nil, projector.Textures)
		}
		if maze.Open(from) {
			stood = from
		}
		if camera := downLongestPassage(maze, stood); stood != shown && projector.Prepare(world, camera, 10) {
			shown = stood
			projector.Project(projector.Slide(), gfx.Canvas, view.Shot{World: world, Camera: camera})
		}
		editor.DrawScaled(dst, projector.Slide(), area)
	}
}

func downLongestPassage(maze *plan.Maze, from image.Point) raycast.Camera {
	var way image.Point
	longest := -1
	for _, h := range steer.Headings {
		length := 0
		for maze.Open(from.Add(h.Step().Mul(length + 1))) {
			length++
		}
		if length > longest {
			way, longest = h.Step(), length
		}
	}
	return raycast.Camera{X: float64(from.X) + 0.5, Y: float64(from.Y) + 0.5, Heading: math.Atan2(float64(way.X), float64(-way.Y)), Field: 1.4}
}
