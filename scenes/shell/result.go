package shell

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/replay"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
)

// Result is how a game ended.
type Result struct {
	Title    string
	Headline string // in large letters: the score, or a word or two
	Lines    []string
	// Table takes Score. Leave it nil for a game that earned no score.
	Table  *engine.Table
	Score  store.Score    // only its Value, Tie and Detail, and Slow for a game that was continued
	Replay *replay.Replay // to keep, to watch, and for its seed
	// Again makes the scene that replaces the finished one.
	Again func() engine.Scene
	// AskedAgain is a game's own way to ask for that, beside the gadget.
	AskedAgain func() bool
	// AskName opens name entry at once for a score on the table, and Named hears
	// any name that is entered.
	AskName bool
	Named   func(name string)
	// Area places the page beside something that must stay in view, and leaves
	// that undimmed. Under 400 wide it has no room for the top ten.
	Area image.Rectangle
}

const tableWidth = 206

type result struct {
	*Page
	Result
	placing engine.Placing
	scores  []store.Score
	shelf   Shelf
}

// Finish records a result and opens its page over the finished game.
func Finish(ctx *engine.Context, ending Result) {
	r := &result{Page: NewPage(ctx, ending.Title, 470, 208), Result: ending, shelf: ShelfOf(ctx), placing: engine.Placing{Place: -1}}
	if ending.Table == nil {
		r.Rect = gfx.Centred(r.Rect, 300, 112+len(ending.Lines)*gfx.Leading)
	} else {
		r.placing = ctx.Record(*ending.Table, ending.Score, ending.Replay)
		r.scores = ctx.Scores(r.placing.Table)
	}
	if !ending.Area.Empty() {
		r.Rect, r.Clear = ending.Area, true
	}
	if r.placing.Place == 0 {
		ctx.Sound.Play(ui.CueRecord)
	}
	r.Close, r.Paint = ctx.Leave, r.paint
	r.Hints = []ui.Hint{ui.Says("Choose", input.Confirm), ui.Says("Leave", input.Back)}

	buttons := []*ui.Button{{Label: "Again", Tip: "Play again", Do: r.again}}
	if r.placing.Place >= 0 {
		buttons = append(buttons, &ui.Button{Label: "Name", Tip: "Put another name to this score", Do: r.askName})
	}
	if ending.Replay != nil && ctx.Game.Watch != nil {
		buttons = append(buttons, &ui.Button{Label: "Watch", Tip: "See this game again", Do: func() { Watch(ctx, ending.Replay) }})
	}
	r.Buttons(append(buttons, r.Closer("Leave"))...)
	ctx.Push(r)
	if ending.AskName && r.placing.Place >= 0 {
		r.askName()
	}
}

func (r *result) again() {
	r.ctx.Pop()
	r.ctx.Replace(r.Again)
}

func (r *result) Update() {
	if r.AskedAgain != nil && r.AskedAgain() {
		r.ctx.Sound.Play(ui.CueConfirm)
		r.again()
		return
	}
	r.Page.Update()
}

func (r *result) askName() {
	AskText(r.ctx, Question{Title: "A high score! Your name?", Text: r.placing.Score.Name, Limit: store.NameLength, Done: func(name string) {
		r.ctx.Sign(&r.placing, name)
		r.scores = r.ctx.Scores(r.placing.Table)
		if r.Named != nil {
			r.Named(r.placing.Score.Name)
		}
	}})
}

// standing compares the score with the table.
func (r *result) standing() string {
	switch table := r.placing.Table; {
	case len(r.scores) == 0:
		return ""
	case r.placing.Place == 0 && len(r.scores) > 1:
		return "A new best! It was " + table.Format(r.scores[1].Value) + "."
	case r.placing.Place == 0:
		return "The best so far!"
	case r.placing.Place > 0:
		return fmt.Sprintf("Number %d. Best so far: %s", r.placing.Place+1, table.Format(r.scores[0].Value))
	default:
		return "Best so far: " + table.Format(r.scores[0].Value)
	}
}

func (r *result) paint(dst *ebiten.Image) {
	theme, body := r.ctx.Theme, r.Body()
	if r.Table != nil && r.Rect.Dx() >= 400 {
		r.paintTable(dst, image.Rect(body.Max.X-tableWidth, body.Min.Y, body.Max.X, body.Max.Y))
		body.Max.X -= tableWidth + 10
	}
	big := theme.Heading().Aligned(gfx.Middle).Times(3)
	for big.Scale > 1 && big.Width(r.Headline) > body.Dx() {
		big.Scale--
	}
	big.Label(dst, r.Headline, gfx.Box(body.Min.X, body.Min.Y-2, body.Dx(), 33))
	text, pen := body, theme.Pen().Aligned(gfx.Middle)
	text.Min.Y += 33
	if standing := r.standing(); standing != "" {
		text.Min.Y = pen.Bold().Paragraph(dst, standing, text) + 4
	}
	for _, line := range r.Lines {
		text.Min.Y = pen.Paragraph(gfx.Clip(dst, body), line, text)
	}
	if room := image.Rect(body.Min.X, body.Max.Y-58, body.Max.X, body.Max.Y-10); text.Min.Y < room.Min.Y {
		r.paintMedals(dst, room)
	}
	if r.Replay != nil {
		pen.In(theme.Dim).Write(dst, fmt.Sprintf("Seed %d", r.Replay.Seed), gfx.Centre(body).X, body.Max.Y-8)
	}
}

// paintMedals gives a reason to go again: the next medal, and what it takes.
func (r *result) paintMedals(dst *ebiten.Image, area image.Rectangle) {
	r.shelf.DrawMedals(dst, image.Pt(gfx.Centre(area).X-ShelfWidth/2, area.Min.Y))
	area.Min.Y += 22
	for rank, medal := range r.ctx.Game.Medals {
		if !r.shelf.Has(engine.Rank(rank)) {
			r.ctx.Theme.Pen().Aligned(gfx.Middle).Paragraph(dst, "Next medal: "+medal.How, area)
			return
		}
	}
}

func (r *result) paintTable(dst *ebiten.Image, area image.Rectangle) {
	theme := r.ctx.Theme
	theme.Well(dst, area)
	row := ui.Rows(area.Inset(2), min((area.Dy()-4)/store.TableLength, scoreHeight+2), 0)
	for place := range store.TableLength {
		line, pen := row(), theme.Pen()
		if place == r.placing.Place {
			gfx.Fill(dst, line, theme.Accent)
			pen.Colour = theme.OnAccent
		}
		paintScore(dst, line, pen, place, r.scores)
	}
}
