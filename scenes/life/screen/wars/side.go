package wars

import (
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/life/screen/console"
	"coverdisk/scenes/life/war"
	"coverdisk/scenes/shell"
)

const toolHeight = 20

// The parts of the side panel.
var (
	counterArea = gfx.Box(console.Side.Min.X, console.Side.Min.Y-1, console.Side.Dx(), 35)
)

// toolRow is a row of tools, counted from the bottom.
func toolRow(n int) image.Rectangle {
	return gfx.Box(console.Side.Min.X, console.Side.Max.Y-n*(toolHeight+2)+2, console.Side.Dx(), toolHeight)
}

const standingHeight = 23

// graphArea is the room that so many rows of tools and of standings leave.
func graphArea(toolRows, cultures int) image.Rectangle {
	return image.Rect(console.Side.Min.X, counterArea.Max.Y+2, console.Side.Max.X, toolRow(toolRows).Min.Y-cultures*standingHeight-7)
}

// drawStandings draws the graph and a bar for each culture. Roles has a word
// for each one that plays.
func drawStandings(dst *ebiten.Image, graph image.Rectangle, tally []war.Census, span int, roles []string) {
	lines, high := make([]console.Series, len(roles)), 20.0
	for colour := range lines {
		lines[colour].Colour = cultures[colour].colour
		for _, census := range tally {
			lines[colour].Values = append(lines[colour].Values, float64(census[colour]))
			high = max(high, float64(census[colour]))
		}
	}
	console.DrawGraph(dst, graph, span, 0, high*1.05, lines...)

	var now war.Census
	if len(tally) > 0 {
		now = tally[len(tally)-1]
	}
	leader, most := war.Terms{Cultures: len(roles)}.Leader(now), max(slices.Max(now[:len(roles)]), 1)
	row := ui.Rows(graph.Add(image.Pt(0, graph.Dy()+5)), standingHeight-3, 3)
	for colour, role := range roles {
		c, r := cultures[colour], row()
		gfx.Pose{Tint: c.colour, Scale: 2}.Draw(dst, c.sprite, 0, r.Min.Add(image.Pt(0, 1)))
		pen, text := gfx.Pen{Colour: c.colour}.Bold(), gfx.Box(r.Min.X+14, r.Min.Y, r.Dx()-14, 12)
		pen.Label(dst, c.name, text)
		gfx.Pen{Colour: ui.CPC.Dim}.Label(dst, role, text.Add(image.Pt(pen.Width(c.name)+4, 0)))
		count := strconv.Itoa(now[colour])
		if war.Colour(colour) == leader {
			count = "★" + count
		}
		pen.In(gfx.White).Aligned(gfx.Right).Label(dst, count, text)
		bar := gfx.Box(r.Min.X, r.Max.Y-6, r.Dx(), 5)
		gfx.Fill(dst, bar, gfx.Black)
		bar.Max.X = bar.Min.X + bar.Dx()*now[colour]/most
		gfx.Fill(dst, bar, gfx.Mix(c.colour, gfx.Black, 0.25))
		gfx.Fill(dst, gfx.Box(bar.Min.X, bar.Min.Y, bar.Dx(), 2), c.colour)
	}
}

// pace runs a war at so many generations a second.
type pace struct {
	running bool
	notch   int
	owed    int // sixtieths of a generation
}

var paces = [...]int{2, 4, 8, 15, 30, 60, 240}

const usualPace = 3

// due is the number of generations to run in this tick.
func (p *pace) due() int {
	if !p.running {
		return 0
	}
	p.owed += paces[p.notch]
	generations := p.owed / 60
	p.owed %= 60
	return generations
}

func (p *pace) runner(t *console.Toolbar, play func(cue string)) *ui.Button {
	return &ui.Button{Key: console.Run, Paint: t.Runner(func() bool { return p.running }), Tip: "Run the war, or stop it", Cue: ui.Silent, Do: func() {
		if p.running = !p.running; p.running {
			play(console.CueRun)
		} else {
			play(console.CueStop)
		}
	}}
}

func (p *pace) addDial(t *console.Toolbar, r image.Rectangle) {
	t.Dial(r, func(by int) { p.notch += by }, func(by int) bool { return p.notch+by >= 0 && p.notch+by < len(paces) })
}

func (p *pace) drawDial(dst *ebiten.Image, r image.Rectangle) {
	console.DrawDial(dst, r, strconv.Itoa(paces[p.notch])+" a second")
}

// stampTools are the buttons for a stamp in hand.
func (b *board) stampTools(t *console.Toolbar) (turn, flip *ui.Button) {
	emptyHanded := func() bool { return !b.holding() }
	return &ui.Button{Key: console.Turn, Paint: t.Icon("turn"), Tip: "Turn the stamp in hand", Cue: console.CueTurn, Off: emptyHanded, Do: b.turn},
		&ui.Button{Key: console.Flip, Paint: t.Icon("flip"), Tip: "Flip the stamp in hand", Cue: console.CueTurn, Off: emptyHanded, Do: b.flip}
}

// hints says how to plant, and then what else is given.
func (b *board) hints(more ...ui.Hint) []ui.Hint {
	hints := []ui.Hint{ui.Says("Move", ui.Arrows...), ui.Says("Plant", console.Plant)}
	mouse := b.ctx.In.Device() == input.Mouse
	if b.holding() && mouse {
		hints = append(hints, ui.Says("Put away", input.OtherClick), ui.Says("Turn", console.Turn))
	} else if b.holding() {
		hints = append(hints, ui.Says("Turn", console.Turn), ui.Says("Put away", console.PutAway))
	}
	if hints = append(hints, more...); !mouse {
		hints = append(hints, ui.Says("Tools", shell.Tools))
	}
	return hints
}
