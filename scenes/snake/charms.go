package snake

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

// charm is the surprise behind a name on the high-score table. It lasts until
// another score is signed. The zero value changes nothing.
type charm struct {
	name, greeting string
	riddle         string // what the result page hints
	skin           string // instead of violet
	hat            string
	crowd          string // instead of the screen's own people
	rainbow        bool
	glitter        bool
	greenScreen    bool
	// More lives keep a game off the table, and so last for that game only.
	lives int
}

// Spoilers: the manual says only that these exist.
var charms = []charm{
	{name: "Iris", riddle: "the goddess of the rainbow", greeting: "All the colours of the rainbow.", skin: "red", rainbow: true},
	{name: "Midas", riddle: "the king with the golden touch", greeting: "Everything about you turns to gold.", skin: "gold", hat: "crown", glitter: true},
	{name: "Monty", riddle: "a very silly python", greeting: "A python should dress for dinner.", skin: "tuxedo", hat: "top-hat"},
	{name: "Dolly", riddle: "the most famous sheep", greeting: "Mutton is on the menu.", crowd: "sheep"},
	{name: "Eve", riddle: "the first to listen to a snake", greeting: "This time the snake gets the apples.", crowd: "apples"},
	{name: "Arnold", riddle: "this computer, before it was the CPC", greeting: "The colour monitor cost extra.", greenScreen: true},
	nineLives,
}

var nineLives = charm{name: "Felix", riddle: "a lucky cartoon cat", greeting: "Nine lives for one game, which stays off the table.", skin: "ginger", hat: "cat-ears", lives: 9}

func charmNamed(name string) charm {
	for _, c := range charms {
		if strings.EqualFold(c.name, strings.TrimSpace(name)) {
			return c
		}
	}
	return charm{}
}

// career is what a profile has found in Snake.
type career struct {
	Reached int    `json:"reached"` // the furthest screen, from 0
	Charm   string `json:"charm,omitempty"`
}

var careerFile = store.File[career]{Name: "career.json", Version: 1}

func charmOf(ctx *engine.Context) charm { return charmNamed(careerFile.Load(ctx.Saves()).Charm) }

func keepCharm(ctx *engine.Context, name string) {
	careerFile.Change(ctx.Saves(), func(c *career) { c.Charm = name })
}

// recognise answers a name that was put to a score.
func recognise(ctx *engine.Context, name string) {
	found, was := charmNamed(name), charmOf(ctx)
	if keepCharm(ctx, found.name); found.name == "" || found == was {
		return
	}
	ctx.Sound.Play(cueSecret)
	g := &greeting{Page: shell.NewPage(ctx, "Hello, "+found.name+"!", 380, 230), parade: parade{charm: found}}
	g.Buttons(g.Closer("Lovely"))
	g.Paint = func(dst *ebiten.Image) {
		body := g.Body()
		picture := gfx.Box(body.Min.X, body.Min.Y, body.Dx(), body.Dy()-30)
		g.parade.draw(gfx.Clip(dst, picture))
		gfx.Frame(dst, picture, gfx.Black)
		pen := ui.CPC.Heading().Aligned(gfx.Middle)
		pen.Write(dst, found.greeting, gfx.Centre(body).X, picture.Max.Y+6)
		ui.CPC.Pen().Aligned(gfx.Middle).Write(dst, "Play again and see.", gfx.Centre(body).X, picture.Max.Y+19)
	}
	ctx.Push(g)
}

// greeting is the page that shows a charm off.
type greeting struct {
	*shell.Page
	parade parade
}

func (g *greeting) Manner() engine.Manner { return engine.Manner{Overlay: true} }

func (g *greeting) Update() {
	g.parade.tick++
	g.Page.Update()
}
