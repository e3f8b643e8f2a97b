// Package drive holds the rules of Battle Sheep's Drive and Versus: shaped
// fields, weather, tools and bosses, on top of the original's shooting.
package drive

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"coverdisk/levels"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// Ground is what a square is, as a field's text writes it.
type Ground byte

// Animals lie only on grass.
const (
	Grass  Ground = '.'
	Pond   Ground = '~'
	Rock   Ground = 'o'
	Beyond Ground = '-'
)

// Field is one stage. levels/sheep/fields.txt says what its terms mean.
type Field struct {
	ID, Name, News   string
	Boss             fuzzy.Boss
	Tools            []Act
	Fog, Night, Fury bool
	Rage, Par        int
	Herds            [2]battle.Flock // each side's own animals, not yet placed

	rows []string
	lie  fuzzy.Lie
}

// Fields are the twelve, from the valley up.
var Fields = readFields(levels.Sheep)

var bossIDs = []string{fuzzy.MrBig: "big", fuzzy.Sheba: "sheba", fuzzy.Wolfy: "wolfy", fuzzy.Mutt: "mutt", fuzzy.Puppy: "puppy"}

func readFields(text string) (fields []*Field) {
	for _, block := range strings.Split(strings.TrimSpace(text), "\n\n")[1:] {
		lines := strings.Split(block, "\n")
		terms := map[string]string{}
		for _, term := range strings.Fields(lines[1]) {
			name, value, _ := strings.Cut(term, "=")
			terms[name] = value
		}
		f := &Field{News: lines[2], rows: lines[3:], Boss: fuzzy.Boss(slices.Index(bossIDs, terms["boss"])),
			Fog: terms["weather"] == "fog", Night: terms["weather"] == "night", Fury: terms["fury"] != ""}
		f.ID, f.Name, _ = strings.Cut(lines[0], " ")
		f.Rage, _ = strconv.Atoi(terms["rage"])
		f.Par, _ = strconv.Atoi(terms["par"])
		for _, tool := range strings.FieldsFunc(terms["tools"], func(r rune) bool { return r == ',' }) {
			f.Tools = append(f.Tools, Act(slices.Index(actWords, tool)))
		}
		for side, herd := range []string{terms["sheep"], terms["wolves"]} {
			for i, length := range battle.Lengths {
				if digit := strconv.Itoa(length); strings.Contains(herd, digit) {
					f.Herds[side][i] = battle.Animal{Length: length, Bent: strings.Contains(terms["bent"], digit)}
				}
			}
		}
		f.survey()
		fields = append(fields, f)
	}
	return fields
}

// Number is a field's place in Fields, or -1.
func Number(id string) int {
	return slices.IndexFunc(Fields, func(f *Field) bool { return f.ID == id })
}

// Even is the field for two people: the same animals for both, no boss, and no
// whistle, which could not be blown in secret.
func (f Field) Even() *Field {
	f.Herds[battle.Computer], f.Rage, f.Fury, f.Tools = f.Herds[battle.Player], 0, false, []Act{Dog, Bell}
	return &f
}

// Text spells out all that bears on play.
func (f *Field) Text() string {
	return fmt.Sprintln(f.rows, f.Herds[0].String(), f.Herds[1].String(), f.Tools, f.Boss, f.Fog, f.Night, f.Fury, f.Rage, f.Par)
}

// At is a square's ground.
func (f *Field) At(s battle.Square) Ground {
	if !s.Inside() {
		return Beyond
	}
	return Ground(f.rows[s.Y][s.X])
}

func (f *Field) stepsTo(ground Ground, from battle.Square, steps int) int {
	for s := range battle.Squares() {
		if f.At(s) == ground {
			steps = min(steps, from.Steps(s))
		}
	}
	return steps
}

func (f *Field) survey() {
	for s := range battle.Squares() {
		f.lie.Fence[s.Y][s.X] = f.stepsTo(Beyond, s, 1+min(s.X, s.Y, battle.Size-1-s.X, battle.Size-1-s.Y))
		f.lie.Water[s.Y][s.X] = f.stepsTo(Pond, s, battle.Size)
		f.lie.East[s.Y][s.X] = 100 * s.X / (battle.Size - 1)
	}
}

// Blank is what is known of a side's animals before the first shot.
func (f *Field) Blank(owner battle.Side) (view battle.View) {
	for s := range battle.Squares() {
		if f.At(s) != Grass {
			view.Marks[s.Y][s.X] = battle.Barred
		}
	}
	for i, animal := range f.Herds[owner] {
		view.Absent[i] = animal.Length == 0
	}
	return view
}

// Holds reports whether one of a flock lies on grass, and clear of the others.
func (f *Field) Holds(flock battle.Flock, i int) bool {
	for s := range flock[i].Squares() {
		if f.At(s) != Grass {
			return false
		}
	}
	return flock[i].Length == 0 || flock.Fits(i, flock[i].At, flock[i].Down)
}

// Scatter places a side's animals at random. Recorded games find their wolves
// again through it, so the numbers that it draws must never change.
func (f *Field) Scatter(owner battle.Side, rng *rand.Rand) battle.Flock {
	for {
		var flock battle.Flock
		placed := true
		for i, animal := range f.Herds[owner] {
			fits := animal.Length == 0
			for try := 0; try < 200 && !fits; try++ {
				animal.At, animal.Down = battle.Square{X: rng.IntN(battle.Size), Y: rng.IntN(battle.Size)}, rng.IntN(2) == 1
				flock[i] = animal
				fits = f.Holds(flock, i)
			}
			placed = placed && fits
		}
		if placed {
			return flock
		}
	}
}

// gate is where a boss comes in, and so its last pounce before the first.
var gate = battle.Square{X: 7, Y: 2}

// Haunts is how fond the boss is of each square, up to 100, by row and column.
// It hunts there first, and its pack tends to lie there.
func (f *Field) Haunts() (haunts [battle.Size][battle.Size]int) {
	prowl := fuzzy.Prowl{View: f.Blank(battle.Player), Lie: &f.lie, Last: gate}
	for s := range battle.Squares() {
		if f.At(s) == Grass {
			haunts[s.Y][s.X] = f.Boss.Fondness(prowl, s)
		}
	}
	return haunts
}

// choose is the best of some scatterings: the most in the boss's haunts, or with a liking of -1 the least.
func (f *Field) choose(owner battle.Side, tries, liking int, rng *rand.Rand) (best battle.Flock) {
	haunts, most := f.Haunts(), 0
	for try := range tries {
		flock, worth := f.Scatter(owner, rng), 0
		for _, animal := range flock {
			for s := range animal.Squares() {
				worth += liking * haunts[s.Y][s.X]
			}
		}
		if try == 0 || worth > most {
			best, most = flock, worth
		}
	}
	return best
}
