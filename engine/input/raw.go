package input

import "math"

// Raw is a pad's buttons and axes in its maker's order. A hat is four more buttons.
type Raw struct {
	Buttons []bool
	Axes    []float64
}

// Wire is where a pad reports one of its controls: on a button, or on an axis
// that goes from one value at rest to another.
type Wire struct {
	Index int     `json:"index"`
	From  float64 `json:"from,omitempty"`
	To    float64 `json:"to,omitempty"` // the same as From for a button
}

// read is from 0 to 1, and 0 for a wire that the pad does not have.
func (w Wire) read(raw Raw) float64 {
	switch {
	case w.From != w.To && uint(w.Index) < uint(len(raw.Axes)):
		return min(max((raw.Axes[w.Index]-w.From)/(w.To-w.From), 0), 1)
	case w.From == w.To && uint(w.Index) < uint(len(raw.Buttons)) && raw.Buttons[w.Index]:
		return 1
	}
	return 0
}

// Wiring is what the player has taught about one model of pad.
type Wiring map[Control]Wire

// guessWiring takes an unknown pad's buttons and axes in order, and its last
// four buttons for a hat if it has more than a pad needs without one.
func guessWiring(raw Raw) Wiring {
	wiring, count := Wiring{}, len(raw.Buttons)
	if hat := []Control{DpadUp, DpadRight, DpadDown, DpadLeft}; count > DpadUp.code {
		count -= len(hat)
		for i, c := range hat {
			wiring[c] = Wire{Index: count + i}
		}
	}
	for _, c := range Gamepad.Controls() {
		if c.code < min(count, DpadUp.code) {
			wiring[c] = Wire{Index: c.code}
		} else if c.code >= padButtons {
			wiring[c] = Wire{Index: c.axis(), To: c.sign()}
		}
	}
	return wiring
}

// apply gives the reading the standard layout.
func (w Wiring) apply(r *PadReading) {
	r.Buttons, r.Axes = [padButtons]bool{}, [padAxes]float64{}
	for c, wire := range w {
		switch value := wire.read(r.Raw); {
		case c.Device != Gamepad:
		case c.code < padButtons:
			r.Buttons[c.code] = value >= stickOn
		default:
			r.Axes[c.axis()] += c.sign() * value
		}
	}
}

// wires lists all that a pad could report, given how its axes lie at rest.
func wires(rest Raw) (all []Wire) {
	for i := range rest.Buttons {
		all = append(all, Wire{Index: i})
	}
	for i, value := range rest.Axes {
		for _, to := range []float64{-1, 1} {
			if from := math.Round(value); from != to {
				all = append(all, Wire{i, from, to})
			}
		}
	}
	return all
}

// Teach sets the wirings that the player has taught, by the GUID of each model.
func (s *State) Teach(wirings map[string]Wiring) { s.wirings = wirings }
