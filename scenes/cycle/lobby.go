package cycle

import (
	"image"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/shell"
)

var (
	cardsArea = gfx.Box(24, 52, 592, 182)
	setupArea = gfx.Box(24, 246, 592, 84)
	lobbyMap  = gfx.Box(setupArea.Min.X, setupArea.Min.Y, 2*race.Width, 2*race.Height)
)

// lobby is where people take seats and set up the match.
type lobby struct {
	ctx   *engine.Context
	seats seating
	panel *ui.Panel
	start *ui.Button
	cards [race.Riders]seatCard
	tick  int
}

type seatCard struct {
	rect   image.Rectangle
	choice *ui.Choice
	button *ui.Button
	joined int // the tick
}

func newLobby(ctx *engine.Context) *lobby {
	l := &lobby{ctx: ctx, panel: ui.NewPanel(&ctx.Env)}
	// Choices take left and right for themselves, so the buttons lie below them.
	setup := image.Rect(lobbyMap.Max.X+12, setupArea.Min.Y, setupArea.Max.X, setupArea.Max.Y)
	halves := ui.Columns(setup, 2, 8)
	left, right := ui.Rows(halves(), ui.RowHeight, 5), ui.Rows(halves(), ui.RowHeight, 5)
	var choices []ui.Gadget
	for i, option := range matchOptions {
		choices = append(choices, shell.OptionGadget(ctx, []func() image.Rectangle{left, right}[i/2](), option))
	}
	l.start = &ui.Button{Rect: left().Union(left()), Cue: ui.Silent, Do: l.begin, Paint: l.paintStart}
	l.panel.Add(l.start,
		&ui.Button{Rect: right(), Label: "Computers only", Tip: "Watch it race itself", Do: func() { ctx.Push(newMatch(ctx, seating{})) }},
		&ui.Button{Rect: right(), Label: "Title page", Key: input.Back, Cue: ui.CueBack, Do: ctx.Pop})
	l.panel.Add(choices...)
	column := ui.Columns(cardsArea, race.Riders, 12)
	for seat := range l.cards {
		r := column()
		row := ui.Rows(gfx.Box(r.Min.X+8, r.Max.Y-47, r.Dx()-16, 0), ui.RowHeight, 5)
		l.cards[seat] = seatCard{rect: r, choice: &ui.Choice{Rect: row()}, button: &ui.Button{Rect: row(), Cue: ui.Silent, Do: func() { l.toggle(seat) }}}
		l.panel.Add(l.cards[seat].choice, l.cards[seat].button)
	}
	l.relabel()
	return l
}

func (l *lobby) Manner() engine.Manner { return engine.Manner{Lobby: true} }

// relabel fits the gadgets to who is seated.
func (l *lobby) relabel() {
	for seat, card := range l.cards {
		option, label := strengthOptions[seat], "Skill"
		card.button.Label, card.button.Tip = "Take this seat", "Ride with the device that you press this with"
		if l.seats[seat] != nil {
			option, label = steeringOptions[seat], "Steer"
			card.button.Label, card.button.Tip = "Give it up", "Hand this cycle back to the computer"
		}
		*card.choice = *shell.OptionGadget(l.ctx, card.choice.Rect, option)
		card.choice.Label = label
	}
	l.start.Label, l.start.Tip = "Start", "Others can still join, each by pressing a button"
	if l.seats.people() == 0 {
		l.start.Label, l.start.Tip = "Join in", "Take the first seat"
	}
}

func (l *lobby) Update() {
	l.tick++
	for _, press := range l.ctx.In.Presses() {
		if l.answer(press) {
			l.ctx.In.SpendControls(press.Control)
		}
	}
	l.panel.Update()
}

func commonly(control input.Control, actions ...input.Action) bool {
	return slices.ContainsFunc(actions, func(a input.Action) bool { return slices.Contains(input.Common.Controls(a), control) })
}

// answer seats whoever presses something of their own, and reports whether
// that used up the press.
func (l *lobby) answer(press input.Press) bool {
	p := person{source: press.Source}
	switch press.Source.Device() {
	case input.Keyboard:
		p.keys = slices.IndexFunc(keySets[:], func(keys keySet) bool {
			return slices.ContainsFunc(keys.hint("", false).Actions, func(a input.Action) bool { return slices.Contains(l.ctx.PlayKeymap().Controls(a), press.Control) })
		})
		// The arrows also work the gadgets, so they join only from where the focus begins.
		if p.keys < 0 || commonly(press.Control, ui.Arrows...) && l.panel.Focused() != l.start {
			return false
		}
	case input.Mouse:
		if press.Control != input.MouseRight {
			return false
		}
	case input.Gamepad:
		seat := l.seats.seatOf(p)
		if seat >= 0 && commonly(press.Control, input.Back) {
			l.toggle(seat)
			return true
		}
		if seat >= 0 && commonly(press.Control, input.Pause) {
			l.begin()
			return true
		}
		// The first pad may also be working the gadgets.
		gadget := commonly(press.Control, input.Confirm) && l.seats.people() == 0 && l.panel.Focused() != l.start
		if gadget || commonly(press.Control, input.Back) || commonly(press.Control, ui.Arrows...) {
			return false
		}
	}
	return l.join(slices.Index(l.seats[:], nil), p)
}

func (l *lobby) join(seat int, p person) bool {
	if seat < 0 || l.seats.seatOf(p) >= 0 {
		return false
	}
	l.seats[seat], l.cards[seat].joined = &p, l.tick
	l.ctx.Sound.Play(cueJoin)
	l.relabel()
	return true
}

// toggle frees a seat, or gives it to whoever pressed the gadget.
func (l *lobby) toggle(seat int) {
	if l.seats[seat] != nil {
		l.seats[seat] = nil
		l.ctx.Sound.Play(cueLeave)
		l.relabel()
		return
	}
	for _, press := range l.ctx.In.Presses() {
		for keys := range keySets {
			if (keys == 0 || press.Source == input.TheKeyboard) && l.join(seat, person{press.Source, keys}) {
				return
			}
		}
	}
	l.ctx.Sound.Play(ui.CueRefuse)
	l.ctx.Notify("That device has a seat already.")
}

func (l *lobby) begin() {
	if l.seats.people() == 0 {
		l.toggle(0)
		return
	}
	l.ctx.Sound.Play(ui.CueConfirm)
	l.ctx.Push(newMatch(l.ctx, l.seats))
}
