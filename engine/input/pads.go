package input

import (
	"math"
	"slices"
)

// A stick switches on further out than it switches off, so that it does not
// chatter at the edge.
const (
	stickOn  = 0.6
	stickOff = 0.4
	deadZone = 0.2
)

// pad is a gamepad's seat. It outlives the connection, because a pad that is
// plugged in again comes back under another ID.
type pad struct {
	id        int
	model     string
	connected bool
	used      bool
	centred   [padAxes]bool // an axis that has never rested is a trigger or stuck, and is ignored
	axes      [padAxes]float64

	name       string
	raw        Raw
	guess      Wiring // nil for a pad with a standard layout
	pressed    *Wire
	pressedFor int
	greeted    bool
}

func (s *State) advancePads(readings []PadReading) {
	s.unplugged, s.strangers = s.unplugged[:0], 0
	for i := range s.pads {
		p := &s.pads[i]
		if p.connected && !slices.ContainsFunc(readings, func(r PadReading) bool { return r.ID == p.id && r.Model == p.model }) {
			if p.used {
				s.unplugged = append(s.unplugged, firstPad+Source(i))
			}
			*p = pad{model: p.model}
		}
	}
	for _, reading := range readings {
		i := s.seat(reading)
		p, source := &s.pads[i], firstPad+Source(i)
		p.takeRaw(reading.Raw)
		if wiring, taught := s.wirings[reading.Model]; taught {
			wiring.apply(&reading)
		} else if reading.Unknown {
			p.guess.apply(&reading)
			if p.pressed != nil && !p.greeted {
				p.greeted, s.strangers = true, s.strangers+1
			}
		}
		for code, down := range reading.Buttons {
			if down {
				s.hold(Press{source, Control{Device: Gamepad, code: code}}, false)
			}
		}
		for axis, value := range reading.Axes {
			p.centred[axis] = p.centred[axis] || math.Abs(value) < stickOff
			p.axes[axis] = 0
			if p.centred[axis] {
				p.axes[axis] = value
			}
		}
		s.steer(source, StickLeft, StickRight, StickUp, StickDown)
		s.steer(source, RightStickLeft, RightStickRight, RightStickUp, RightStickDown)
	}
}

// steer holds one way of a stick at most: that in which it leans furthest. The
// way already held has an advantage, so that a wobble near a diagonal is no turn.
func (s *State) steer(source Source, ways ...Control) {
	var best Control
	most := 0.0
	for _, way := range ways {
		lean := way.sign() * s.pads[source-firstPad].axes[way.axis()]
		if s.was(Press{source, way}) >= 0 && lean >= stickOff {
			lean += stickOn - stickOff
		} else if lean < stickOn {
			continue
		}
		if lean > most {
			best, most = way, lean
		}
	}
	if most > 0 {
		s.hold(Press{source, best}, false)
	}
}

// takeRaw notes for how long the button last pressed has stayed down. One that
// was down from the outset may be a switch.
func (p *pad) takeRaw(raw Raw) {
	p.pressedFor++
	for i := range raw.Buttons {
		if i < len(p.raw.Buttons) && raw.Buttons[i] && !p.raw.Buttons[i] {
			p.pressed, p.pressedFor = &Wire{Index: i}, 0
		}
	}
	if p.pressed != nil && p.pressed.read(raw) == 0 {
		p.pressed = nil
	}
	p.raw = raw
}

// Strangers counts the pads with no standard layout, and untaught, whose first
// button was pressed in this tick. Some mice pass for pads, and press nothing.
func (s *State) Strangers() int { return s.strangers }

// AsksToBeTaught reports whether a button of a pad with no standard layout has
// just been held for three seconds, other than to scroll.
func (s *State) AsksToBeTaught() bool {
	const long = 3 * 60
	for i, p := range s.pads {
		scrolls := []Action{Up, Down, Left, Right, PageUp, PageDown}
		if p.guess != nil && p.pressed != nil && p.pressedFor == long && !slices.ContainsFunc(scrolls, s.From(firstPad+Source(i)).Held) {
			return true
		}
	}
	return false
}

// seat finds a pad's seat: its own, the one that its model left, any empty
// one, or a new one.
func (s *State) seat(r PadReading) int {
	if i := slices.IndexFunc(s.pads, func(p pad) bool { return p.connected && p.id == r.ID }); i >= 0 {
		return i
	}
	i := slices.IndexFunc(s.pads, func(p pad) bool { return !p.connected && p.model == r.Model })
	if i < 0 {
		i = slices.IndexFunc(s.pads, func(p pad) bool { return !p.connected })
	}
	if i < 0 {
		i, s.pads = len(s.pads), append(s.pads, pad{})
	}
	s.pads[i] = pad{id: r.ID, model: r.Model, name: r.Name, connected: true}
	if r.Unknown {
		s.pads[i].guess = guessWiring(r.Raw)
	}
	return i
}

// lean is how far a stick is pushed in one direction, from 0 to 1. The dead
// zone is round, so that a slight diagonal is not snapped to an axis.
func (p *pad) lean(c Control) float64 {
	axis := c.axis()
	value, reach := c.sign()*p.axes[axis], math.Hypot(p.axes[axis], p.axes[axis^1])
	if value <= 0 || reach <= deadZone {
		return 0
	}
	return value / reach * min((reach-deadZone)/(1-deadZone), 1)
}

// Unplugged lists the pads in use that went away in this tick.
func (s *State) Unplugged() []Source { return s.unplugged }

// Connected reports whether a source is there to be used.
func (s *State) Connected(source Source) bool {
	seat := int(source - firstPad)
	return seat < 0 || seat < len(s.pads) && s.pads[seat].connected
}
