package maze

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/maze/course"
	"coverdisk/scenes/maze/plan"
	"coverdisk/scenes/maze/scenery"
	"coverdisk/scenes/shell"
	"coverdisk/sprites"
)

var (
	sides      = []int{11, 15, 21, 31, 41, 51, 75, 101, 251, 501, course.Largest}
	sizeOption = &engine.Option{ID: "size", Label: "Size", Tip: "The smallest takes a minute, and the largest may take days", Default: 2,
		IDs: sizes("%d-%[1]d"), Values: sizes("%d×%[1]d")}
	characterNames = [...]string{plan.Winding: "Winding", plan.Branching: "Branching", plan.Halls: "Halls"}
	characterWords = [...]string{plan.Winding: "long winding passages", plan.Branching: "many short branches", plan.Halls: "open rooms and loops"}
)

func sizes(format string) (all []string) {
	for _, side := range sides {
		all = append(all, fmt.Sprintf(format, side))
	}
	return all
}

// postcard is a button with a maze on it.
func postcard(ctx *engine.Context, r image.Rectangle, p *plan.Plan, name, note string, start func() engine.Scene) *ui.Button {
	frame := gfx.Box(r.Min.X+3, r.Min.Y+3, r.Dx()-6, r.Dy()-33)
	chart := scenery.ChartOf(image.Rectangle{Max: p.Size()}, frame.Size(), frame.Dy())
	picture := ebiten.NewImageFromImage(scenery.New(p.WithEnds(0), 0, nil, sharedProjector().textures).Paint(chart, func(image.Point) bool { return true }, false))
	return &ui.Button{Rect: r,
		Do: func() {
			ctx.Pop()
			shell.Play(ctx, start())
		},
		Paint: func(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
			pen := ctx.Theme.Button(dst, r, look)
			gfx.Fill(dst, frame, gfx.Black)
			gfx.Pose{Tint: gfx.RGB(0x485088)}.Draw(gfx.Clip(dst, frame), "maze/sky", 0, image.Pt(0, frame.Max.Y-sprites.Size("maze/sky").Y+10))
			drawPicture(dst, picture, gfx.Centred(frame, chart.Size().X, chart.Size().Y).Min)
			line := ui.Rows(image.Rect(r.Min.X, frame.Max.Y+3, r.Max.X, r.Max.Y), gfx.Leading, 0)
			pen.Label(dst, name, line())
			gfx.Pen{Colour: gfx.White, Align: gfx.Middle}.Label(dst, note, line())
		}}
}

// buildPage offers a generated maze of any size and character.
func buildPage(ctx *engine.Context) engine.Scene {
	const sampleSide, cardHeight = 21, 186
	page := shell.NewPage(ctx, "One maze", 512, cardHeight+86)
	body := page.Body()
	column := ui.Columns(gfx.Box(body.Min.X, body.Min.Y, body.Dx(), cardHeight), len(characterNames), 8)
	for i, name := range characterNames {
		character := plan.Character(i)
		button := postcard(ctx, column(), plan.Generate(sampleSide, character, 3), name, characterWords[i], func() engine.Scene {
			side := sides[ctx.Chosen(sizeOption)]
			return playOne(ctx, side*side, func(seed uint64) *plan.Plan {
				p := plan.Generate(side, character, seed)
				p.Title = name
				return p
			})
		})
		button.Tip = "Play a new maze of this character"
		page.Add(button)
	}
	page.Add(shell.OptionGadget(ctx, gfx.Centred(gfx.Box(body.Min.X, body.Max.Y-ui.RowHeight, body.Dx(), ui.RowHeight), 220, ui.RowHeight), sizeOption))
	page.Buttons(page.Closer("Back"))
	return page
}

// designedPage offers the mazes in levels/.
func designedPage(ctx *engine.Context) engine.Scene {
	const across, cardHeight = 3, 134
	page := shell.NewPage(ctx, "Designed mazes", 540, 2*cardHeight+66)
	row := ui.Rows(page.Body(), cardHeight, 6)
	var column func() image.Rectangle
	for i, p := range plan.Designed() {
		if i%across == 0 {
			column = ui.Columns(row(), across, 6)
		}
		button := postcard(ctx, column(), p, p.Title, sizeOf(p), func() engine.Scene { return playPlan(ctx, p) })
		if button.Tip = "The start and the exit differ from game to game"; p.Start != nil || len(p.Exits) > 0 {
			button.Tip = "This one has ends of its own"
		}
		page.Add(button)
	}
	page.Buttons(page.Closer("Back"))
	return page
}
