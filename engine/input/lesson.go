package input

import (
	"maps"
	"slices"
)

// Syllabus is the order in which a pad's controls are asked for: the vital ones first.
var Syllabus = []Control{
	PadBottom, PadRight, DpadUp, DpadDown, DpadLeft, DpadRight, PadStart, PadLeft, PadTop, PadSelect, PadL1, PadR1, PadL2, PadR2,
	StickLeft, StickRight, StickUp, StickDown, PadL3, RightStickLeft, RightStickRight, RightStickUp, RightStickDown, PadR3,
}

const (
	// Patience is how many ticks a lesson waits for each answer.
	Patience = 8 * 60
	// A stick springs back past its middle, which must not answer the next question.
	settleTicks = 10
)

// Lesson learns a pad's wiring from the pad alone. The first button pressed
// chooses the pad. A control is passed over by waiting, or by pressing one that
// is already known.
type Lesson struct {
	Model, Name string // empty until a pad is chosen
	Wiring      Wiring

	pad     int
	step    int // in Syllabus, or -1 while the pad is chosen
	waited  int
	settle  int
	rest    Raw
	before  map[int]Raw
	answer  *Wire // pressed, and not yet let go
	stopped bool
}

// NewLesson begins one.
func NewLesson() *Lesson { return &Lesson{Wiring: Wiring{}, step: -1} }

// Asking is the control that the lesson waits for, if it has a pad and is not over.
func (l *Lesson) Asking() (c Control, ok bool) {
	if l.step < 0 || l.Over() {
		return c, false
	}
	return Syllabus[l.step], true
}

// Left is the ticks until the question is passed over.
func (l *Lesson) Left() int { return Patience - l.waited }

// Over reports whether all has been asked, or the pad has gone or never came.
func (l *Lesson) Over() bool { return l.stopped || l.step == len(Syllabus) }

// Usable reports whether the pad could work a menu with what has been learnt.
func (l *Lesson) Usable() bool {
	has := func(controls ...Control) bool {
		return !slices.ContainsFunc(controls, func(c Control) bool { _, known := l.Wiring[c]; return !known })
	}
	return has(PadBottom) && (has(DpadUp, DpadDown, DpadLeft, DpadRight) || has(StickUp, StickDown, StickLeft, StickRight))
}

// Skip passes over the present question. With no pad chosen, or no bottom
// button, there is nothing to go on with.
func (l *Lesson) Skip() {
	l.stopped = l.stopped || l.step <= 0
	l.next()
}

func (l *Lesson) next() {
	l.waited, l.settle, l.answer = 0, settleTicks, nil
	for !l.Over() {
		l.step++
		c, _ := l.Asking()
		if _, known := l.Wiring[c]; !known {
			return
		}
	}
}

// Advance takes one tick's readings.
func (l *Lesson) Advance(s *State) {
	before := l.before
	l.before = map[int]Raw{}
	for _, p := range s.pads {
		if p.connected {
			l.before[p.id] = p.raw
		}
	}
	raw, connected := l.before[l.pad]
	l.waited++
	switch {
	case l.Over():
	case l.step < 0 && l.answer == nil:
		l.choosePad(s.pads, before)
	case !connected:
		l.stopped = true
	case l.answer != nil && l.answer.read(raw) < stickOff:
		l.learn(*l.answer)
	case l.answer != nil && l.waited >= Patience/2:
		// Some axes read 0 until they first move, and only then show where they rest.
		l.rest, l.answer, l.waited = raw, nil, 0
	case l.answer != nil:
	case l.settle > 0:
		l.settle--
		if l.step == 0 {
			l.rest = raw
		}
	default:
		l.listen(wires(l.rest), before[l.pad], raw)
	}
	if l.Left() == 0 {
		l.Skip()
	}
}

func (l *Lesson) choosePad(pads []pad, before map[int]Raw) {
	for _, p := range pads {
		if earlier, seen := before[p.id]; seen && p.connected && l.listen(wires(Raw{Buttons: p.raw.Buttons}), earlier, p.raw) {
			l.pad, l.Model, l.Name = p.id, p.model, p.name
			return
		}
	}
}

// listen takes the first wire that has just been pressed for an answer.
func (l *Lesson) listen(among []Wire, before, now Raw) bool {
	i := slices.IndexFunc(among, func(w Wire) bool { return w.read(before) < stickOn && w.read(now) >= stickOn })
	if i >= 0 {
		l.answer, l.waited = &among[i], 0
	}
	return i >= 0
}

func (l *Lesson) learn(wire Wire) {
	if c, asked := l.Asking(); asked && !slices.Contains(slices.Collect(maps.Values(l.Wiring)), wire) {
		l.Wiring[c] = wire
		// One way of a stick shows the other.
		if c.code >= padButtons && wire.From == 0 && wire.To != 0 {
			l.Wiring[Control{Device: Gamepad, code: c.code ^ 1}] = Wire{wire.Index, 0, -wire.To}
		}
	}
	l.next()
}
