package fuzzy

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"coverdisk/scenes/sheep/battle"

	"pgregory.net/rapid"
)

func viewAfter(flock, shots string) battle.View {
	sheep, _ := battle.ParseFlock(flock)
	field := battle.NewField(sheep)
	for name := range strings.FieldsSeq(shots) {
		s, _ := battle.ParseSquare(name)
		field.Shoot(s)
	}
	return field.View()
}

func TestEveryThoughtIsLegalRepeatableAndExplained(t *testing.T) {
	opponents := []Opponent{Pup{}, Fuzzy{}, Alpha{}, Alpha{Habits{Along: math.MaxInt, Inland: -5}}}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		rng := rand.New(rand.NewPCG(seed, 0))
		field := battle.NewField(battle.RandomFlock(rng))
		for _, i := range rng.Perm(100)[:rapid.IntRange(0, 99).Draw(t, "shots")] {
			field.Shoot(battle.Square{X: i % 10, Y: i / 10})
		}
		view := field.View()
		if view.Survivors() == 0 {
			return
		}
		for _, o := range opponents {
			thought := o.Think(view, Rand(seed, 1))
			if !reflect.DeepEqual(thought, o.Think(view, Rand(seed, 1))) {
				t.Fatalf("%T thought twice, differently", o)
			}
			if thought.Want[thought.Shot.Y][thought.Shot.X] != 255 || len(thought.Reasons) == 0 {
				t.Fatalf("%T thought %+v", o, thought)
			}
			for s := range battle.Squares() {
				if view.At(s) != battle.Unknown && thought.Want[s.Y][s.X] != 0 {
					t.Fatalf("%T wants %v again", o, s)
				}
			}
			for _, r := range thought.Reasons {
				if len(r.Text) > 60 || r.Strength < 1 || r.Strength > 100 {
					t.Fatalf("%T gave the reason %+v", o, r)
				}
			}
		}
	})
}

func TestTheCleverOnesFollowATrail(t *testing.T) {
	const flock = "C5-H5 A1-E1 A8-D8 H8-J8 J1-J2"
	for shots, want := range map[string][]string{
		"E5":          {"D5", "F5", "E4", "E6"},
		"E5 F5":       {"D5", "G5"},
		"C5 D5 E5 B5": {"F5"},
		"A1 A2":       {"B1"},
	} {
		for _, o := range []Opponent{Fuzzy{}, Alpha{}} {
			if got := o.Think(viewAfter(flock, shots), Rand(1, 1)).Shot.String(); !slices.Contains(want, got) {
				t.Errorf("%T after %s: got %s, want one of %v", o, shots, got, want)
			}
		}
	}
}

func TestATermIsATrapezoid(t *testing.T) {
	for x, want := range map[int]truth{0: 0, 10: 0, 15: 50, 20: 100, 30: 100, 40: 75, 70: 0} {
		if got := (term{"", bigRoom, 10, 20, 30, 70}).truth(&readings{bigRoom: x}); got != want {
			t.Errorf("at %d: got %d, want %d", x, got, want)
		}
	}
}

func TestRulesThatFireTogetherAreAveraged(t *testing.T) {
	// A hit with a quarter of the room is 25% "chase" (85) and 75% "stalk" (65).
	if got := infer(rules[:], &readings{trail: 1, trailRoom: 25, smallRoom: 50}); got != 7000 {
		t.Errorf("got %d, want 7000", got)
	}
	for _, r := range rules {
		if len(r.text) > 60 {
			t.Errorf("%q is too long for the overlay", r.text)
		}
	}
}

func TestAlphaNoticesAHabitAndForgetsIt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var a Alpha
	remembers := func() bool {
		return slices.ContainsFunc(a.Think(battle.View{}, rng).Reasons, func(r Reason) bool { return strings.Contains(r.Text, "edges") })
	}
	for range 3 {
		a.Habits.Learn(alongEdges(rng))
	}
	if !remembers() {
		t.Errorf("%+v is no liking for edges", a.Habits)
	}
	for range 20 {
		a.Habits.Learn(battle.RandomFlock(rng))
	}
	if remembers() {
		t.Errorf("%+v is still a liking for edges", a.Habits)
	}
}

func TestByChanceIsWhatRandomFlocksGive(t *testing.T) {
	const flocks = 4000
	rng := rand.New(rand.NewPCG(1, 1))
	var counts [stances]float64
	for range flocks {
		for _, sheep := range battle.RandomFlock(rng) {
			counts[stanceOf(sheep)]++
		}
	}
	for i, n := range counts {
		if share := 100 * n / (flocks * battle.Animals); math.Abs(share-float64(byChance[i])) > 1 {
			t.Errorf("stance %d has %.1f%%, and the table says %d", i, share, byChance[i])
		}
	}
}
