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
}

func (s *State) advancePads(readings []PadReading) {
	s.unplugged = s.unplugged[:0]
	for i := range s.pads {
		p := &s.pads[i]
		if p.connected && !slices.ContainsFunc(readings, func(r PadReading) bool { return r.ID == p.id }) {
			if p.used {
				s.unplugged = append(s.unplugged, firstPad+Source(i))
			}
			*p = pad{model: p.model}
		}
	}
	for _, reading := range readings {
		i := s.seat(reading)
		p, source := &s.pads[i], firstPad+Source(i)
		for code, down := range reading.Buttons {
			if down {
				s.hold(Press{source, Control{Gamepad, code}}, false)
			}
		}
		for axis, value := range reading.Axes {
			if p.centred[axis] = p.centred[axis] || math.Abs(value) < stickOff; !p.centred[axis] {
				value = 0
			}
			p.axes[axis] = value
			press, threshold := Press{source, Control{Gamepad, padButtons + 2*axis}}, stickOn
			if value > 0 {
				press.Control.code++
			}
			if s.was(press) >= 0 {
				threshold = stickOff
			}
			if math.Abs(value) >= threshold {
				s.hold(press, false)
			}
		}
	}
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
	s.pads[i] = pad{id: r.ID, model: r.Model, connected: true}
	return i
}

// lean is how far a stick is pushed in one direction, from 0 to 1. The dead
// zone is round, so that a slight diagonal is not snapped to an axis.
func (p *pad) lean(c Control) float64 {
	axis := (c.code - padButtons) / 2
	value, reach := p.axes[axis], math.Hypot(p.axes[axis], p.axes[axis^1])
	if c.code%2 == 0 {
		value = -value
	}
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
