package cycle

import (
	"strings"

	"coverdisk/engine/gfx"
	"coverdisk/engine/referee"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
	"coverdisk/scenes/cycle/rival"
)

// livery is how a cycle looks and sounds. Its sprites give it a shape as well.
type livery struct {
	name   string
	colour gfx.Colour
	pitch  float64 // of its engine, in semitones: together they hum a chord
}

func (l livery) sprite(kind string) string { return "cycle/" + kind + "-" + strings.ToLower(l.name) }

// riders has each seat's own.
var riders = [race.Riders]livery{{"Volt", gfx.RGB(0x14c4f0), 0}, {"Ember", gfx.RGB(0xff9418), 3}, {"Jinx", gfx.RGB(0xf048e0), 7}}

// The frames of a face or a figure.
const (
	calm = iota
	blinking
	gloating
	hurt
)

// idle is a calm face that blinks now and then.
func idle(tick int) int {
	if tick%170 > 162 {
		return blinking
	}
	return calm
}

// entrant is whoever rides a seat. A person goes by their own name.
type entrant struct {
	livery
	called string
	note   string // a computer's skill
	patter *patter
}

func entrantsOf(seats []*referee.Person, strengths [race.Riders]pilot.Strength) (all []entrant) {
	for seat, person := range seats {
		e := entrant{livery: riders[seat], called: riders[seat].name, note: strengthNames[strengths[seat]]}
		if person != nil {
			e.called, e.note = person.Name, ""
		}
		all = append(all, e)
	}
	return all
}

// patter is what is said by a rival, and of them.
type patter struct {
	colour         uint32
	pitch          float64
	title, habit   string
	greeting       string
	gloats, sulks  []string
	beaten, parted string // after the match, and after the final
}

func rivalsOf(bout rival.Bout) (all []entrant) {
	for _, r := range bout.Rivals {
		p := patters[r.Name]
		all = append(all, entrant{livery: livery{r.Name, gfx.RGB(p.colour), p.pitch}, called: r.Name, patter: p})
	}
	return all
}

var patters = map[string]*patter{
	"Pip": {0xff8cc0, 12, "the Bolter", "Runs from you. Ride along a wall for speed, and get in front.",
		"It's my first day! Please stay over there.",
		[]string{"I won? I had my eyes shut!", "Wait till Mum hears!"}, []string{"Who put that there?", "You came so close!", "Ow. Ow, ow."},
		"Can I have your autograph?", "I raced the champion first!"},
	"Moss": {0x5cd040, -5, "the Wall Hugger", "Never leaves a wall. Lay your trail across his, just ahead of him.",
		"Forty years I've kept to this wall, sprout.",
		[]string{"The wall provides.", "Slow to start, quick to finish."}, []string{"That was my wall.", "Mind the beard!", "Hmph. Weeds."},
		"I'll go and lean on something.", "Grew up fast, that one."},
	"Razor": {0xff4048, 3, "the Cutter", "Goes for the ground just ahead of you. Brake, or slip through a gap.",
		"Look where you're going. I'll be there.",
		[]string{"Snip.", "Just a little off the front."}, []string{"You braked? Who brakes?", "Tch. Blunt.", "That gap was not there."},
		"Fine. You made the cut.", "Sharp. Very sharp."},
	"Echo": {0xd8d4e4, 7, "the Mimic", "Makes your every turn, a moment later. Lead her somewhere she cannot follow.",
		"After you. After you.",
		[]string{"Your move. My win.", "I learned it from you. From you."}, []string{"That was your idea!", "Ouch. Ouch.", "You first, next time."},
		"Well ridden. Ridden. Ridden.", "Champion! Champion!"},
	"Zip": {0xf8e820, 10, "the Sprinter", "Dives for the green boosts, then for you. Wait at the far side of one.",
		"Readysteadygo. Oh, you weren't?",
		[]string{"Blinked, didn't you?", "Tooslowtooslow!"}, []string{"Corners. Hate them.", "Which one's the brake?", "Againagainagain."},
		"Okay. I need. To sit down.", "Fastest thing I ever saw!"},
	"Tock": {0xe0a040, -2, "the Timekeeper", "Circles you, always clockwise. Break out before the gates shut.",
		"You are four seconds late. The gates are not.",
		[]string{"Right on time.", "What goes around."}, []string{"Most irregular.", "I appear to have stopped.", "Do not wind me up."},
		"Your hour has come, it seems.", "Timed to perfection."},
	"Ram": {0xff6820, -9, "the Charger", "Comes straight at you. Turn across him early, and mind the pistons.",
		"Left? Right? Never heard of them.",
		[]string{"CRUNCH!", "Should have moved."}, []string{"Wall started it.", "Good thing it was my head.", "Hold still!"},
		"Ha! Good hit, little one.", "RAM IS NOT CRYING."},
	"Vesper": {0xa868ff, 5, "the Weaver", "Fences off the floor with trails that last. Take the middle, and keep out of the tar.",
		"Take all the room you like. It is mine already.",
		[]string{"Snug, was it?", "You lost that ten turns ago."}, []string{"A dropped stitch.", "How unforeseen.", "You tore my best web."},
		"Go up, then. The twins are waiting.", "I foresaw it. Eventually."},
	"Sol": {0xffc020, 3, "the Twins", "Sol cuts, and Luna fences. Outlast both: their trails stop each other too.",
		"Two of us, one of you. Fair as day.",
		[]string{"Lights out!", "Nobody outshines us."}, []string{"Luna, that was your side!", "Something in my eye.", "A passing cloud."},
		"The cup is yours. Keep it polished.", "A new dawn, then."},
	"Luna": {0xe0a0ff, 8, "the Twins", "",
		"And dark as night.",
		[]string{"Good night.", "Just a phase you were in."}, []string{"Brother, you are in my way.", "Eclipsed!", "We wane."},
		"Until the next full moon.", "We shall want it back."},
}
