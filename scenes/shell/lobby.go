package shell

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/ui"
)

// Seating is what a mode for several people offers in the lobby. It has as many seats as the mode.
type Seating struct {
	Heading string // a sprite, at most 32 high
	// Keys has, for each person at the keyboard, the actions that join. The mouse and
	// every pad use the first set, each for its own seat.
	Keys   [][]input.Action
	Fewest int // people needed to start, if more than one
	// Shared lets one device take several seats by their gadgets, for a game of turns.
	Shared bool
	// Options are those of the whole match, four at most.
	Options []*engine.Option
	// SeatOption is the one on a seat's card, with a short label. It may be left out.
	SeatOption func(seat int, person bool) (option *engine.Option, label string)
	// Caps pictures what someone presses. Without it, their Keys are shown.
	Caps func(seat int, person referee.Person) ui.Caps
	// Poster fills a seat's card, with its picture in the top 110 pixels. Age is the ticks since it was taken.
	Poster func(dst *ebiten.Image, r image.Rectangle, seat int, taken bool, age int)
	// Map shows the ground, in 160×84 pixels.
	Map func(dst *ebiten.Image, r image.Rectangle, tick int)

	JoinCue, LeaveCue string
}

var (
	cardsArea = gfx.Box(24, 52, 592, 182)
	setupArea = gfx.Box(24, 246, 592, 84)
	lobbyMap  = gfx.Box(setupArea.Min.X, setupArea.Min.Y, 160, 84)
)

type lobby struct {
	Seating
	ctx   *engine.Context
	seats []*referee.Person
	panel *ui.Panel
	start *ui.Button
	cards []seatCard
	tick  int
}

type seatCard struct {
	rect   image.Rectangle
	choice *ui.Choice // nil where a seat has no options
	button *ui.Button
	joined int // the tick
}

// Lobby is where people take seats, each with a device of their own, and set up a match.
func Lobby(ctx *engine.Context, seating Seating) engine.Scene {
	count := ctx.Mode.Seats
	l := &lobby{Seating: seating, ctx: ctx, panel: ui.NewPanel(&ctx.Env), seats: make([]*referee.Person, count), cards: make([]seatCard, count)}
	// Choices take left and right for themselves, so the buttons lie below them.
	setup := image.Rect(lobbyMap.Max.X+12, setupArea.Min.Y, setupArea.Max.X, setupArea.Max.Y)
	halves := ui.Columns(setup, 2, 8)
	left, right := ui.Rows(halves(), ui.RowHeight, 5), ui.Rows(halves(), ui.RowHeight, 5)
	var choices []ui.Gadget
	for i, r := range []image.Rectangle{left(), left(), right(), right()}[:len(l.Options)] {
		choices = append(choices, OptionGadget(ctx, r, l.Options[i]))
	}
	l.start = &ui.Button{Rect: left().Union(left()), Cue: ui.Silent, Do: l.begin, Paint: l.paintStart}
	l.panel.Add(l.start)
	if r := right(); l.Fewest == 0 {
		l.panel.Add(&ui.Button{Rect: r, Label: "Computers only", Tip: "Watch it play itself", Do: func() {
			Choose(ctx, referee.Setup{Seats: make([]*referee.Person, count)})
		}})
	}
	l.panel.Add(&ui.Button{Rect: right(), Label: "Title page", Key: input.Back, Cue: ui.CueBack, Do: ctx.Pop})
	l.panel.Add(choices...)
	column := ui.Columns(cardsArea, count, 12)
	for seat := range l.cards {
		card := &l.cards[seat]
		card.rect = column()
		row := ui.Rows(gfx.Box(card.rect.Min.X+8, card.rect.Max.Y-70, card.rect.Dx()-16, 0), ui.RowHeight, 4)
		l.panel.Add(&ui.Button{
			Rect: row(), Tip: "Play under another profile's name, or as a guest", Do: func() { l.rename(seat) },
			Off:   func() bool { return l.seats[seat] == nil },
			Paint: func(dst *ebiten.Image, r image.Rectangle, look ui.Look) { l.paintName(dst, r, look, seat) },
		})
		if r := row(); l.SeatOption != nil {
			card.choice = &ui.Choice{Rect: r}
			l.panel.Add(card.choice)
		}
		card.button = &ui.Button{Rect: row(), Cue: ui.Silent, Do: func() { l.toggle(seat) }}
		l.panel.Add(card.button)
	}
	l.relabel()
	return l
}

func (l *lobby) Manner() engine.Manner { return engine.Manner{Lobby: true} }

// People counts the seats that are not the computer's.
func People(seats []*referee.Person) (count int) {
	for _, person := range seats {
		if person != nil {
			count++
		}
	}
	return count
}

// Alone seats the playing profile first, with the device in hand, among computers.
func Alone(ctx *engine.Context, seats int) []*referee.Person {
	person := &referee.Person{Name: ctx.Host.Profile().Name, Device: int(ctx.In.Source())}
	return append([]*referee.Person{person}, make([]*referee.Person, seats-1)...)
}

// DeviceName says what someone steers with.
func DeviceName(person referee.Person) string {
	switch source := input.Source(person.Device); source.Device() {
	case input.Keyboard:
		return "Keys"
	case input.Mouse:
		return "Mouse"
	default:
		return fmt.Sprintf("Pad %d", source.Pad())
	}
}

func (l *lobby) seatOf(p referee.Person) int {
	return slices.IndexFunc(l.seats, func(seated *referee.Person) bool {
		return seated != nil && seated.Device == p.Device && seated.Keys == p.Keys
	})
}

// nextName is the one after a name that no seat has. The playing profile's comes
// first, then the other profiles', and then a guest's.
func (l *lobby) nextName(after string) string {
	taken := func(name string) bool {
		return name != after && slices.ContainsFunc(l.seats, func(p *referee.Person) bool { return p != nil && p.Name == name })
	}
	names := []string{l.ctx.Host.Profile().Name}
	for _, profile := range l.ctx.Host.Profiles() {
		if !slices.Contains(names, profile.Name) {
			names = append(names, profile.Name)
		}
	}
	guest := "Guest 1"
	for n := 2; taken(guest) || slices.Contains(names, guest); n++ {
		guest = fmt.Sprint("Guest ", n)
	}
	names = append(slices.DeleteFunc(names, taken), guest)
	return names[(slices.Index(names, after)+1)%len(names)]
}

// rename makes a new person, since a game that is being saved may still hold the old.
func (l *lobby) rename(seat int) {
	person := *l.seats[seat]
	person.Name = l.nextName(person.Name)
	l.seats[seat] = &person
}

// relabel fits the gadgets to who is seated.
func (l *lobby) relabel() {
	for seat, card := range l.cards {
		card.button.Label, card.button.Tip = "Take this seat", "Play with the device that you press this with"
		if l.seats[seat] != nil {
			card.button.Label, card.button.Tip = "Give it up", "Hand this seat back to the computer"
		}
		if card.choice != nil {
			option, label := l.SeatOption(seat, l.seats[seat] != nil)
			*card.choice = *OptionGadget(l.ctx, card.choice.Rect, option)
			card.choice.Label = label
		}
	}
	l.start.Label, l.start.Tip = "Start", "Others can still join, each by pressing a button"
	if People(l.seats) < max(l.Fewest, 1) {
		l.start.Label, l.start.Tip = "Join in", "Take the first free seat"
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
	p := referee.Person{Device: int(press.Source)}
	switch press.Source.Device() {
	case input.Keyboard:
		p.Keys = slices.IndexFunc(l.Keys, func(keys []input.Action) bool {
			return slices.ContainsFunc(keys, func(a input.Action) bool { return slices.Contains(l.ctx.PlayKeymap().Controls(a), press.Control) })
		})
		// The arrows also work the gadgets, so they join only from where the focus begins.
		if p.Keys < 0 || commonly(press.Control, ui.Arrows...) && l.panel.Focused() != l.start {
			return false
		}
	case input.Mouse:
		if press.Control != input.MouseRight {
			return false
		}
	case input.Gamepad:
		seat := l.seatOf(p)
		if seat >= 0 && commonly(press.Control, input.Back) {
			l.toggle(seat)
			return true
		}
		if seat >= 0 && commonly(press.Control, input.Pause) {
			l.begin()
			return true
		}
		// The first pad may also be working the gadgets.
		gadget := commonly(press.Control, input.Confirm) && People(l.seats) == 0 && l.panel.Focused() != l.start
		if gadget || commonly(press.Control, input.Back) || commonly(press.Control, ui.Arrows...) {
			return false
		}
	}
	return l.join(slices.Index(l.seats, nil), p)
}

func (l *lobby) join(seat int, p referee.Person) bool {
	if seat < 0 || l.seatOf(p) >= 0 {
		return false
	}
	l.sit(seat, p)
	return true
}

func (l *lobby) sit(seat int, p referee.Person) {
	p.Name = l.nextName("")
	l.seats[seat], l.cards[seat].joined = &p, l.tick
	l.ctx.Sound.Play(cmp.Or(l.JoinCue, ui.CueConfirm))
	l.relabel()
}

// toggle frees a seat, or gives it to whoever pressed the gadget.
func (l *lobby) toggle(seat int) {
	if l.seats[seat] != nil {
		l.seats[seat] = nil
		l.ctx.Sound.Play(cmp.Or(l.LeaveCue, ui.CueBack))
		l.relabel()
		return
	}
	if l.Shared {
		l.sit(seat, referee.Person{Device: int(l.ctx.In.Source())})
		return
	}
	for _, press := range l.ctx.In.Presses() {
		for keys := range l.Keys {
			if (keys == 0 || press.Source == input.TheKeyboard) && l.join(seat, referee.Person{Device: int(press.Source), Keys: keys}) {
				return
			}
		}
	}
	l.ctx.Sound.Play(ui.CueRefuse)
	l.ctx.Notify("That device has a seat already.")
}

func (l *lobby) begin() {
	if People(l.seats) < max(l.Fewest, 1) {
		l.toggle(slices.Index(l.seats, nil))
		return
	}
	l.ctx.Sound.Play(ui.CueConfirm)
	Choose(l.ctx, referee.Setup{Seats: slices.Clone(l.seats)})
}
