package sheep

import (
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
)

// addPlacingGadgets adds the original's gadgets. Keys and buttons press them
// directly, so the arrows move the sheep and not the focus.
func (p *play) addPlacingGadgets() {
	l := p.laidOut
	step := func(r image.Rectangle, label string, key input.Action, dx, dy int) ui.Gadget {
		return &ui.Button{Rect: r, Label: label, Key: key, Repeat: true, Cue: ui.Silent, Do: func() {
			sheep := p.flock[p.selected]
			p.place(sheep.At.Add(dx, dy), sheep.Down)
		}}
	}
	p.okay = &ui.Button{Rect: l.okay, Label: "Okay", Key: input.Confirm, Cue: cueStart, Do: p.start}
	p.panel.Add(p.okay, &meadow{play: p},
		step(l.up, "Up", input.Up, 0, -1), step(l.down, "Down", input.Down, 0, 1),
		step(l.left, "Left", input.Left, -1, 0), step(l.right, "Right", input.Right, 1, 0),
		&ui.Button{Rect: l.turn, Label: "Turn", Key: actionTurn, Cue: ui.Silent, Do: p.turn},
		&ui.Button{Rect: l.rand, Label: "Rand", Key: actionRand, Cue: cueShuffle, Do: p.scatter})
	for i, name := range battle.SheepNames {
		p.panel.Add(&ui.Button{Rect: l.names[i], Label: name, Cue: ui.Silent,
			On: func() bool { return p.selected == i }, Do: func() { p.pick(i) }})
	}
}

func (p *play) updatePlacing() {
	in := p.ctx.In
	if in.Device() != input.Mouse {
		p.panel.Focus(p.okay)
	}
	if in.Pressed(actionPrevious) || in.Pressed(actionNext) && in.Shift() {
		p.pick((p.selected + battle.Animals - 1) % battle.Animals)
	} else if in.Pressed(actionNext) {
		p.pick((p.selected + 1) % battle.Animals)
	}
	// The other button turns the sheep under the pointer, selected or not.
	if at := in.Pointer().At; in.Pressed(actionTurn) && in.Device() == input.Mouse && at.In(p.laidOut.sheep.area()) && !in.Held(input.Click) {
		if i, ok := p.flock.At(p.laidOut.sheep.nearest(at)); ok {
			p.selected = i
		}
	}
	p.panel.Update()
}

func (p *play) pick(i int) {
	p.selected, p.movedAt[i] = i, p.tick
	// The smaller the sheep, the higher its voice.
	p.ctx.Sound.PlayWith(cuePick, audio.Tone{Pitch: float64(3*i - 5)})
	p.say(fmt.Sprintf("%s needs %d squares.", battle.SheepNames[i], battle.Lengths[i]))
}

func (p *play) place(at battle.Square, down bool) {
	if p.flock.Place(p.selected, at, down) {
		p.moved(cueMove)
		return
	}
	p.refuse(battle.Animal{At: at, Length: battle.Lengths[p.selected], Down: down})
}

func (p *play) turn() {
	if p.flock.Turn(p.selected) {
		p.moved(cueTurn)
		return
	}
	p.ctx.Sound.Play(cueBlocked)
	p.say(fmt.Sprintf("%s has no room to turn there.", battle.SheepNames[p.selected]))
}

func (p *play) moved(cue string) {
	p.movedAt[p.selected] = p.tick
	p.ctx.Sound.Play(cue)
	sheep := p.flock[p.selected]
	p.say(fmt.Sprintf("%s lies from %s to %s.", battle.SheepNames[p.selected], sheep.At, sheep.End()))
}

func (p *play) refuse(wanted battle.Animal) {
	p.ctx.Sound.Play(cueBlocked)
	obstacle := "The fence"
	for square := range wanted.Squares() {
		if i, ok := p.flock.At(square); ok && i != p.selected {
			obstacle = battle.SheepNames[i]
		}
	}
	p.say(obstacle + " is in the way.")
}

func (p *play) scatter() {
	p.flock = battle.RandomFlock(rand.New(rand.NewPCG(p.ctx.Whim(), 0)))
	for i := range p.movedAt {
		p.movedAt[i] = p.tick
	}
	p.say("The flock scatters.")
}

// meadow is the player's grid as a gadget: sheep are dragged on it, and a
// click on the selected one turns it.
type meadow struct {
	*play
	held    bool
	grip    int // which of the sheep's squares the pointer holds
	from    battle.Square
	turning bool // letting go now would be a click on a selected sheep
}

func (m *meadow) Area() image.Rectangle { return m.laidOut.sheep.area() }

// Spot is empty: the selected sheep is marked by the view.
func (m *meadow) Spot() image.Rectangle { return image.Rectangle{} }

func (m *meadow) Draw(*ebiten.Image, *ui.Env, ui.Look) {}

func (m *meadow) Use(_ *ui.Env, e ui.Event) bool {
	under := m.laidOut.sheep.nearest(e.At)
	switch {
	case e.Click:
		m.grab(under)
	case m.held && e.Drag && under != m.from:
		m.from, m.turning = under, false
		m.dragTo(under)
	case m.held && !e.Drag:
		if m.turning {
			m.turn()
		} else if m.unfit != nil {
			m.refuse(*m.unfit)
		}
		m.held, m.unfit = false, nil
	}
	return true
}

func (m *meadow) grab(square battle.Square) {
	i, ok := m.flock.At(square)
	if m.held = ok; !ok {
		return
	}
	m.from, m.grip = square, square.X-m.flock[i].At.X+square.Y-m.flock[i].At.Y
	if m.turning = i == m.selected; !m.turning {
		m.pick(i)
	}
}

func (m *meadow) dragTo(square battle.Square) {
	wanted := m.flock[m.selected]
	slide := func(along int) int { return min(max(along-m.grip, 0), battle.Size-wanted.Length) }
	if wanted.At = square; wanted.Down {
		wanted.At.Y = slide(square.Y)
	} else {
		wanted.At.X = slide(square.X)
	}
	if m.unfit = nil; !m.flock.Fits(m.selected, wanted.At, wanted.Down) {
		m.unfit = &wanted
	} else if wanted != m.flock[m.selected] {
		m.place(wanted.At, wanted.Down)
	}
}
