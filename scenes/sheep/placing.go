package sheep

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/drive"
)

// addPlacingGadgets adds the original's gadgets. Keys and buttons press them
// directly, so the arrows move the sheep and not the focus.
func (p *play) addPlacingGadgets() {
	l := p.laidOut
	step := func(r image.Rectangle, label string, key input.Action, dx, dy int) ui.Gadget {
		return &ui.Button{Rect: r, Label: label, Key: key, Repeat: true, Cue: ui.Silent, Do: func() { p.step(dx, dy) }}
	}
	p.okay = &ui.Button{Rect: l.okay, Label: "Okay", Key: input.Confirm, Cue: cueStart, Do: p.start}
	p.panel.Add(p.okay, &meadow{placer: &p.placer},
		step(l.up, "Up", input.Up, 0, -1), step(l.down, "Down", input.Down, 0, 1),
		step(l.left, "Left", input.Left, -1, 0), step(l.right, "Right", input.Right, 1, 0),
		&ui.Button{Rect: l.turn, Label: "Turn", Key: actionTurn, Cue: ui.Silent, Do: p.turn},
		&ui.Button{Rect: l.rand, Label: "Rand", Key: actionRand, Cue: cueShuffle, Do: p.scatter})
	for i, name := range battle.SheepNames {
		p.panel.Add(&ui.Button{Rect: l.names[i], Label: name, Cue: ui.Silent,
			On: func() bool { return p.selected == i }, Do: func() { p.pick(i) }})
	}
}

// placer moves the animals of a stage about, by keys or by dragging.
type placer struct {
	*stage
	panel   *ui.Panel
	laidOut *layout // what the panel was built for
	okay    *ui.Button

	field *drive.Field  // shaped ground, where an animal hops over what is in its way; nil in the original
	home  *battle.Flock // where the rest stay, if only one may move
	stuck [battle.Animals]bool
}

// try takes a changed flock, if the selected animal fits there.
func (p *placer) try(at battle.Square, down bool) bool {
	flock := p.flock
	if !flock.Place(p.selected, at, down) || p.field != nil && !p.field.Holds(flock, p.selected) {
		return false
	}
	p.flock = flock
	return true
}

func (p *placer) step(dx, dy int) {
	animal := p.flock[p.selected]
	for at := animal.At.Add(dx, dy); at.Inside() && p.field != nil; at = at.Add(dx, dy) {
		if p.try(at, animal.Down) {
			p.moved(cueMove)
			return
		}
	}
	p.place(animal.At.Add(dx, dy), animal.Down)
}

// swing turns the selected animal: on shaped ground, at the nearest place with room.
func (p *placer) swing() bool {
	if p.field == nil {
		return p.flock.Turn(p.selected)
	}
	animal := p.flock[p.selected]
	for steps := range battle.Size {
		for at := range battle.Squares() {
			if at.Steps(animal.At) == steps && p.try(at, !animal.Down) {
				return true
			}
		}
	}
	return false
}

// next is the first animal that can move, so many along from the selected one or further.
func (p *placer) next(along int) int {
	i := (p.selected + along) % battle.Animals
	for p.stuck[i] || p.flock[i].Length == 0 {
		i = (i + along) % battle.Animals
	}
	return i
}

func (p *placer) updatePlacing() {
	in := p.ctx.In
	if in.Device() != input.Mouse {
		p.panel.Focus(p.okay)
	}
	if in.Pressed(actionPrevious) || in.Pressed(actionNext) && in.Shift() {
		p.pick(p.next(battle.Animals - 1))
	} else if in.Pressed(actionNext) {
		p.pick(p.next(1))
	}
	// The other button turns the sheep under the pointer, selected or not.
	if at := in.Pointer().At; in.Pressed(actionTurn) && in.Device() == input.Mouse && at.In(p.laidOut.sheep.area()) && !in.Held(input.Click) {
		if i, ok := p.flock.At(p.laidOut.sheep.nearest(at)); ok && !p.stuck[i] {
			p.choose(i)
		}
	}
	p.panel.Update()
}

func (p *placer) choose(i int) {
	if p.home != nil && i != p.selected {
		p.flock = *p.home
	}
	p.selected = i
}

func (p *placer) pick(i int) {
	p.choose(i)
	p.movedAt[i] = p.tick
	// The smaller the sheep, the higher its voice.
	p.ctx.Sound.PlayWith(cuePick, audio.Tone{Pitch: float64(3*i - 5)})
	p.say(fmt.Sprintf("%s needs %d squares.", p.herd.names[i], battle.Lengths[i]))
}

func (p *placer) place(at battle.Square, down bool) {
	if p.try(at, down) {
		p.moved(cueMove)
		return
	}
	p.refuse(battle.Animal{At: at, Length: battle.Lengths[p.selected], Down: down, Bent: p.flock[p.selected].Bent})
}

func (p *placer) turn() {
	if p.swing() {
		p.moved(cueTurn)
		return
	}
	p.ctx.Sound.Play(cueBlocked)
	p.say(fmt.Sprintf("%s has no room to turn there.", p.herd.names[p.selected]))
}

func (p *placer) moved(cue string) {
	p.movedAt[p.selected] = p.tick
	p.ctx.Sound.Play(cue)
	sheep := p.flock[p.selected]
	p.say(fmt.Sprintf("%s lies from %s to %s.", p.herd.names[p.selected], sheep.At, sheep.End()))
}

func (p *placer) refuse(wanted battle.Animal) {
	p.ctx.Sound.Play(cueBlocked)
	obstacle := "The fence"
	for square := range wanted.Squares() {
		if i, ok := p.flock.At(square); ok && i != p.selected {
			obstacle = p.herd.names[i]
		} else if p.field != nil {
			obstacle = cmp.Or(map[drive.Ground]string{drive.Pond: "The pond", drive.Rock: "A rock"}[p.field.At(square)], obstacle)
		}
	}
	p.say(obstacle + " is in the way.")
}

func (p *placer) scatter() {
	rng := rand.New(rand.NewPCG(p.ctx.Whim(), 0))
	if p.field == nil {
		p.flock = battle.RandomFlock(rng)
	} else {
		p.flock = p.field.Scatter(battle.Player, rng)
	}
	for i := range p.movedAt {
		p.movedAt[i] = p.tick
	}
	p.say("The flock scatters.")
}

// meadow is the player's grid as a gadget: sheep are dragged on it, and a
// click on the selected one turns it.
type meadow struct {
	*placer
	held    bool
	grip    battle.Square // how far from the sheep's corner the pointer holds it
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
	m.held = ok && !m.stuck[i]
	if !m.held {
		return
	}
	m.from, m.grip = square, square.Add(-m.flock[i].At.X, -m.flock[i].At.Y)
	if m.turning = i == m.selected; !m.turning {
		m.pick(i)
	}
}

func (m *meadow) dragTo(square battle.Square) {
	wanted := m.flock[m.selected]
	wanted.At = battle.Square{}
	last := wanted.End()
	wanted.At = inGrid(min(square.X-m.grip.X, battle.Size-1-last.X), min(square.Y-m.grip.Y, battle.Size-1-last.Y))
	m.unfit = nil
	switch {
	case wanted == m.flock[m.selected]:
	case m.try(wanted.At, wanted.Down):
		m.moved(cueMove)
	default:
		m.unfit = &wanted
	}
}
