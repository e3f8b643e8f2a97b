package tour

import (
	"image"
	"strings"
	"testing"

	"coverdisk/engine/steer"
	"coverdisk/scenes/snake/level"
)

func TestEveryStoredSolutionWinsThreeStars(t *testing.T) {
	for i, stage := range Stages() {
		w := New(stage)
		for _, turn := range stage.Solution {
			w.Step([]steer.Turn{turn})
		}
		if w.Stars() != [3]bool{true, true, true} || stage.Look != level.Looks[i/3] || stage.Size != image.Pt(level.MaxWidth, level.MaxHeight) {
			t.Errorf("%s, in %s, ends with stars %v", stage.ID, stage.Look, w.Stars())
		}
	}
	if len(Stages()) != 30 {
		t.Errorf("there are %d stages", len(Stages()))
	}
}

func play(t *testing.T, head, rows, turns string) *World {
	stage, err := parse("", head+"Solution: "+turns+"\n\n"+rows)
	if err != nil {
		t.Fatal(err)
	}
	w := New(stage)
	for _, turn := range stage.Solution {
		if !w.Over() {
			w.Step([]steer.Turn{turn})
		}
	}
	return w
}

func TestEachPlacesRule(t *testing.T) {
	const loop = "R . R . R . R . "
	type outcome struct {
		fate          Fate
		head          image.Point
		meals, length int
	}
	for name, c := range map[string]struct {
		head, rows, turns string
		want              outcome
	}{
		"a line of hands is eaten from its end":    {"", "..>CCC..P", ".3", outcome{Alive, image.Pt(5, 0), 3, 5}},
		"and stands firm in its middle":            {"", "...C ..>C ...C", ".", outcome{Bumped, image.Pt(2, 1), 0, 3}},
		"a hider falls out on the far side":        {"", "..>... ...H.. ...... .....P", ".2 R . R .", outcome{Alive, image.Pt(2, 2), 1, 4}},
		"a second helping comes back":              {"Helpings: 2\n", "..>P......", ".6", outcome{Alive, image.Pt(8, 0), 1, 4}},
		"the flats are dry at first":               {"", "..>==.P", ".3", outcome{Alive, image.Pt(5, 0), 0, 3}},
		"and fatal at high tide":                   {"", "..>==.P ....... .......", strings.Repeat(loop, 5) + ".2", outcome{Drowned, image.Pt(3, 0), 0, 3}},
		"a cart runs a head over":                  {"", "...|..P ..>k... ...|...", ".", outcome{RunOver, image.Pt(2, 1), 0, 3}},
		"and docks a tail":                         {"", ".....k...P .....|.... ...>P|....", ".4", outcome{Alive, image.Pt(7, 2), 1, 2}},
		"a hedge is fattening":                     {"", "..>%....P", ".4", outcome{Alive, image.Pt(6, 0), 0, 6}},
		"a guard is fatal from the front":          {"", "..>.. ...G. ....P", ". R", outcome{Speared, image.Pt(3, 0), 0, 3}},
		"but not from the side":                    {"", "..>G..P", ".", outcome{Alive, image.Pt(3, 0), 1, 3}},
		"no turn is made on ice":                   {"", "..>*..P .......", ". R R", outcome{Alive, image.Pt(4, 1), 0, 3}},
		"a grave bears a snake once":               {"", "..>n..P ....... .......", ".2 " + loop, outcome{Buried, image.Pt(2, 0), 0, 3}},
		"a crater leads to its twin":               {"", "..>1#.P .1.....", ".2", outcome{Alive, image.Pt(2, 1), 0, 3}},
		"lava must not reach anyone":               {"Lava: 2\n", "..>... " + strings.Repeat("...... ", 7) + "P..... ......", ".2", outcome{TooLate, image.Pt(4, 0), 0, 3}},
		"a runner is caught once out of breath":    {"", "..>..R.................P .######################. ........................", ".12", outcome{Alive, image.Pt(14, 0), 1, 4}},
		"the wyrm burns anywhere but its tail-tip": {"", "..>.......... ...W.........", ". R", outcome{Burnt, image.Pt(3, 0), 0, 3}},
	} {
		s := play(t, c.head, c.rows, c.turns).Snakes[0]
		if got := (outcome{s.Fate, s.Head().At, s.Meals, len(s.Body)}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestATorchLightsWhatTheSnakeHasLeft(t *testing.T) {
	w := play(t, "Dark: yes\n", "..>.........................P ...!.........................", ".16")
	if !w.Lit(image.Pt(0, 0)) || w.Lit(image.Pt(11, 0)) || !w.Lit(image.Pt(22, 0)) || w.Lit(image.Pt(25, 0)) {
		t.Error("the light is not round the torch and the head")
	}
}

func TestACrashAtAFeastSpillsAThirdAndComesBack(t *testing.T) {
	w := NewFeast(Tables()[0], [Seats]bool{true, true}, 1)
	w.People, w.Snakes[0].Meals, w.Snakes[0].growing = nil, 9, 9
	for w.Snakes[0].Fate == Alive {
		w.People = nil
		w.Step(make([]steer.Turn, 2))
	}
	if w.Snakes[0].Meals != 6 || len(w.People) < 3 {
		t.Errorf("it has %d meals, and %d are out", w.Snakes[0].Meals, len(w.People))
	}
	for range Dazed {
		w.Step(make([]steer.Turn, 2))
	}
	if s := w.Snakes[0]; s.Fate != Alive || s.Head() != w.Starts[0] {
		t.Errorf("it is %+v", s)
	}
}

// attempt plays a stage as someone who is late once in so many turns at 450 cells a minute, and oftener above that.
func attempt(stage *Stage, slips int, seed uint64) *World {
	w, player := New(stage), NewPlayer(0, 12, 14, slips*450*450/(stage.Pace*stage.Pace), seed)
	for !w.Over() && w.Steps < 5*stage.Par {
		w.Step([]steer.Turn{player.Turn(w)})
	}
	return w
}

// BenchmarkCurve reports each stage's share of tries that clear it, and the minutes that a finish takes
// with five seconds between tries.
func BenchmarkCurve(b *testing.B) {
	const tries = 20
	for name, slips := range map[string]int{"careful": 30, "clumsy": 4} {
		b.Run(name, func(b *testing.B) {
			var curve []int
			minutes := 0.0
			for _, stage := range Stages() {
				cleared, spent := 0, 0.0
				for seed := range uint64(tries) {
					w := attempt(stage, slips, seed)
					spent += float64(w.Steps)/float64(stage.Pace) + 5.0/60
					if w.Cleared() {
						cleared++
					}
				}
				curve, minutes = append(curve, 100*cleared/tries), minutes+spent/float64(cleared)
			}
			b.Log(curve)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(minutes, "minutes")
		})
	}
}

func TestASharperDinerEatsMoreAtEveryTable(t *testing.T) {
	for _, table := range Tables() {
		w, diners := NewFeast(table, [Seats]bool{true, true}, 1), []*Player{NewPlayer(0, 2, 2, 3, 1), NewPlayer(1, 10, 6, 0, 1)}
		for w.Steps < FeastSteps/3 {
			w.Step([]steer.Turn{diners[0].Turn(w), diners[1].Turn(w)})
		}
		if w.Snakes[1].Meals <= w.Snakes[0].Meals {
			t.Errorf("at %s the meals are %d and %d", table.ID, w.Snakes[0].Meals, w.Snakes[1].Meals)
		}
	}
}
