package yaboing

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// lesson is one ball to touch after another.
var lesson = []struct {
	token calc.Token
	says  string
}{
	{6, "Touch the 6. It is pushed onto the stack, on the right."},
	{7, "Now the 7. The newest entry, in orange, is called the top. It is your score."},
	{calc.Times, "× takes the top two entries and leaves their product."},
	{calc.Mystery, "A ? hides a number from 10 to 99. Grab those."},
	{calc.Times, "Multiply again. Number, ×, number, ×: that is how scores grow."},
	{0, "Now touch the 0, to see what it costs."},
	{calc.Pop, "Your score is 0, and × would make that final. POP removes the top entry."},
	{2, "Saved. Push a 2."},
	{calc.Swap, "Your big number is buried. SWAP exchanges the top two."},
	{calc.Plus, "+ joins them. − and ÷ take the top from the one before it."},
}

const freePlay = "Now hunt as long as you like. A fifth entry drops the oldest, and past 4,294,967,295 a number wraps round."

var lessonWindow = gfx.Box(84, 24, 380, 52)

type practice struct {
	steered
	done int
}

func newPractice(ctx *engine.Context) engine.Scene {
	p := &practice{steered: newSteered(newDesktop(ctx, hunt.NewPractice(ctx.Whim()), false))}
	p.round.Pointer = p.grip.At()
	p.round.Offer(lesson[0].token)
	return p
}

func (p *practice) Manner() engine.Manner {
	return engine.Manner{Playing: true, Pointer: engine.PointerHidden}
}

func (p *practice) playForReal() {
	p.ctx.Pop()
	shell.Enter(shell.In(p.ctx, p.ctx.Game.Modes[0]))
}

func (p *practice) Menu() []engine.Entry {
	return []engine.Entry{{Label: "Play a real round", Do: p.playForReal}}
}

func (p *practice) Return() { p.lifted = true }

func (p *practice) Update() {
	p.steer()
	if p.ctx.In.Pressed(actionToggle) {
		p.playForReal()
	}
	catches := p.round.Step(p.Move())
	p.follow(catches)
	if len(catches) == 0 || p.done == len(lesson) {
		return
	}
	if p.done++; p.done < len(lesson) {
		p.round.Offer(lesson[p.done].token)
	} else {
		p.round.Release()
	}
}

func (p *practice) Draw(dst *ebiten.Image) {
	p.draw(dst)
	title, says := "Practice", freePlay
	if p.done < len(lesson) {
		title, says = fmt.Sprintf("Step %d of %d", p.done+1, len(lesson)), lesson[p.done].says
	}
	// The last words get out of the way once the hunt is on.
	if last, _ := p.lastCatch(); last.Ball.ID <= len(lesson) {
		p.ctx.Theme.Window(dst, lessonWindow, title)
		p.ctx.Theme.Pen().Bold().Paragraph(dst, says, gfx.Box(lessonWindow.Min.X+8, lessonWindow.Min.Y+21, lessonWindow.Dx()-16, 0))
	}
	hintBar.Draw(dst, &p.ctx.Env, ui.Says("Move", ui.Arrows...), ui.Says("Play a real round", actionToggle), ui.Says("Pause", input.Pause))
	p.grip.drawStray(dst, p.pointer)
	p.drawPointer(dst)
}
