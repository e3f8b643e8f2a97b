package snake

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/job"
	"coverdisk/engine/textfile"
	"coverdisk/engine/ui"
	"coverdisk/scenes/editor"
	"coverdisk/scenes/editor/draft"
	"coverdisk/scenes/snake/instinct"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/rules"
)

var kit = &editor.Kit{
	Noun: "screen", Picture: "snake/mode-edit", Aim: "Draw a place, put a snake in it, and leave it some people to eat.",
	Steps: []engine.Step{
		{Sprite: "help-crash", Caption: "Walls, obstacles and water all stop the snake. Paths are only for show."},
		{Sprite: "help-grow", Caption: "Draw on the snake's head to turn it. It needs two free cells behind."},
		{Sprite: "help-eat", Caption: "The computer plays your screen as you draw, and says how it went."},
	},
	Tiles: []editor.Tile{
		{Symbol: '#', Name: "Wall"}, {Symbol: 'o', Name: "Obstacle"}, {Symbol: '~', Name: "Water"}, {Symbol: ':', Name: "Path"},
		{Symbol: '.', Name: "Ground"}, {Symbol: 'P', Name: "Person", Counted: true}, {Symbol: '>', Name: "Snake: draw on its head to turn it"},
	},
	Blank: '.', Single: draft.Arrows, Looks: level.Looks, Largest: image.Pt(level.MaxWidth, level.MaxHeight),
	Fresh: strings.Fields(`
		#############################
		#...........................#
		#...........................#
		#...........................#
		#...........................#
		#...........................#
		#...........................#
		#.....>...............P.....#
		#...........................#
		#...........................#
		#...........................#
		#...........................#
		#...........................#
		#...........................#
		#############################`),
	Sizes: []int{cell}, Draw: drawSketch, Judge: judgeSketch,
	// Snake has no generator but the one that shuffles its own screens.
	Surprise: func(_ job.Work, seed uint64) (draft.Level, error) {
		screens := level.Ten()
		made := level.Draft{Screen: *screens[seed/4%uint64(len(screens))].Mirrored(seed&1 == 1, seed&2 == 2), HasSnake: true}
		return draft.Level{Look: level.Looks[seed/40%uint64(len(level.Looks))], Grid: made.Rows()}, nil
	},
	Extension: ".txt",
	Parse: func(data []byte) (draft.Set, []string, error) {
		d, err := level.Parse(data)
		if err != nil {
			return draft.Set{}, nil, err
		}
		return draft.Set{Levels: []draft.Level{{Title: d.Name, Look: d.Look, Note: d.Note, Grid: d.Rows()}}}, d.Notices, nil
	},
	Write: func(set draft.Set) []byte {
		l := set.Levels[0]
		return level.Write(l.Title, l.Look, l.Note, l.Grid)
	},
}

func drawSketch(dst *ebiten.Image, l draft.Level, _ int) {
	d, _ := level.Sketch(l.Look, l.Grid)
	ground := land{Screen: &d.Screen}
	ground.draw(dst, &gfx.Batch{}, 0)
	for _, at := range l.Grid.Find("P") {
		figure(dst, sceneries[d.Look].crowd, gfx.Scatter(at.X, at.Y), waving, 0, ground.middle(at))
	}
	if d.HasSnake {
		head, back := ground.middle(d.Start), d.Heading.Step().Mul(-cell)
		serpent{length: level.StartLength - 0.5, heading: d.Heading, tick: 30, spine: func(behind float64) (x, y float64) {
			return float64(head.X) + behind*float64(back.X), float64(head.Y) + behind*float64(back.Y)
		}}.draw(dst, &gfx.Batch{})
	}
}

func judgeSketch(work job.Work, l draft.Level) editor.Verdict {
	d, err := level.Sketch(l.Look, l.Grid)
	var screen *level.Screen
	if err == nil {
		screen, err = d.Validate()
	}
	if fault, placed := errors.AsType[*textfile.Error](err); placed {
		return editor.Fault(fault)
	}
	const patience = 20_000 // steps
	g, player := rules.New(rules.Terms{Screens: []*level.Screen{screen}, Lives: rules.Lives, OneLap: true}), instinct.New(1)
	var crashes []image.Point
	for g.Lives > 0 && g.Steps < patience && work.Err() == nil {
		g.Resume()
		if g.Step(player.Turn(g)) == rules.Cleared {
			return editor.Verdict{Standing: editor.Sound, Dead: crashes, Words: fmt.Sprintf("The computer clears it in %s, with %s left.",
				ui.Count(g.Steps, "step", "steps"), ui.Count(g.Lives, "life", "lives"))}
		}
		if g.Halted() {
			crashes = append(crashes, g.Body[0])
		}
	}
	return editor.Verdict{Standing: editor.Doubtful, Dead: crashes, Words: "The computer cannot clear it, and leaves " + ui.Count(len(g.People), "person", "people") + ". Can you?"}
}
