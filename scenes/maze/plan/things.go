package plan

import (
	"image"
	"strings"

	"coverdisk/engine/steer"
)

// Thing is what stands in a passage. Its value is its symbol in a file, where a
// small letter opens its capital.
type Thing = byte

const (
	Door                      Thing = 'D'
	RedKey, RedDoor           Thing = 'r', 'R'
	GreenKey, GreenDoor       Thing = 'g', 'G'
	BlueKey, BlueDoor         Thing = 'b', 'B'
	Lever, Gate               Thing = 'l', 'L'
	Winch, TimedGate          Thing = 't', 'T'
	SecretWall                Thing = '%'
	Treasure, Flask           Thing = '$', '!'
	Statue, Gong              Thing = 'O', 'Q'
	LoudFloor, Vent, Crawlway Thing = '~', 'V', 'n'
	Minotaur, Sleeper         Thing = 'M', 'm'
)

const (
	thingSymbols = "DrRgGbBlLtT%$!OQ~VnMm"
	// MaxFurnishedSide and MaxMinotaurs keep a hunt quick enough to follow in every tick.
	MaxFurnishedSide, MaxMinotaurs = 101, 8
)

func isThing(symbol rune) bool { return strings.ContainsRune(thingSymbols, symbol) }

// Opener is the key, lever or winch that a thing waits for, or 0.
func Opener(t Thing) Thing {
	if strings.IndexByte("RGBLT", t) < 0 {
		return 0
	}
	return t - 'A' + 'a'
}

// Shuts reports whether a thing is a door of any kind.
func Shuts(t Thing) bool { return t == Door || t == SecretWall || Opener(t) != 0 }

// Solid reports whether a thing fills its cell for good.
func Solid(t Thing) bool { return t == Statue || t == Gong || t == Lever || t == Winch }

// Furnished reports whether the plan has any things.
func (p *Plan) Furnished() bool { return p.things.cells != nil }

// Thing is what a cell holds at first, or 0.
func (p *Plan) Thing(at image.Point) Thing { return p.things.At(at) }

// furnish puts a thing in its cell.
func (r *checker) furnish(at image.Point, t Thing) error {
	if max(r.Size().X, r.Size().Y) > MaxFurnishedSide {
		return r.fault(at, "%q is a thing, and a maze with things has at most %d cells each way", t, MaxFurnishedSide)
	}
	if !r.Furnished() {
		r.things, r.firstThing = NewGrid[Thing](r.Size()), at
	}
	r.things.Set(at, t)
	if t == Minotaur || t == Sleeper {
		r.minotaurs++
	}
	if r.minotaurs > MaxMinotaurs {
		return r.fault(at, "a maze has at most %d Minotaurs", MaxMinotaurs)
	}
	return nil
}

var openerNames = map[Thing]string{RedKey: "red key", GreenKey: "green key", BlueKey: "blue key", Lever: "lever", Winch: "winch"}

// prove makes sure that an exit can be reached past the things. Nothing that a
// player opens is used up or shuts for good, so one flood settles it for every
// order of play.
func (r *checker) prove() error {
	if r.Start == nil || r.Exits == nil {
		return r.fault(r.firstThing, "%q is a thing, and a maze with things needs an S and an E", r.Thing(r.firstThing))
	}
	met, held := NewGrid[bool](r.Size()), map[Thing]bool{0: true}
	waiting, queue := map[Thing][]image.Point{}, []image.Point{*r.Start}
	for i := 0; i < len(queue); i++ {
		for _, h := range steer.Headings {
			at := queue[i].Add(h.Step())
			if met.At(at) || !r.Open(at) {
				continue
			}
			met.Set(at, true)
			t := r.Thing(at)
			held[t], queue = true, append(queue, waiting[t]...)
			delete(waiting, t)
			if needs := Opener(t); !held[needs] {
				waiting[needs] = append(waiting[needs], at)
			} else if !Solid(t) {
				queue = append(queue, at)
			}
		}
	}
	for _, exit := range r.Exits {
		if met.At(exit) {
			return nil
		}
	}
	for _, needs := range []byte(thingSymbols) {
		if doors := waiting[needs]; doors != nil {
			return r.fault(doors[0], "no exit can be reached: this needs a %s, %q, on its near side", openerNames[needs], needs)
		}
	}
	return r.fault(r.Exits[0], "something solid stands in every way to this exit")
}
