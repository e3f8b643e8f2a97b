package fuzzy

import "coverdisk/scenes/sheep/battle"

// Habits is what Alpha remembers of where a player hides sheep: how many lay in
// each stance, in hundredths of a sheep, with old games fading. The zero value
// knows nothing.
type Habits struct {
	Along    int `json:"along"`
	Touching int `json:"touching"`
	Inland   int `json:"inland"`
}

// stance is how an animal lies with respect to the edge of the grid.
type stance int

const (
	along    stance = iota // all of it is on the edge
	touching               // one end is
	inland
	stances
)

// byChance is each stance's share of the sheep in random flocks, in per cent.
var byChance = [stances]int64{along: 24, touching: 23, inland: 53}

const (
	oneSheep = 100
	memory   = 12                                 // games; each one fades the older ones by this fraction
	mostSeen = memory * battle.Animals * oneSheep // what the counts add up to in the end
	openMind = 6 * oneSheep                       // imagined random sheep, so that one game proves little
)

func stanceOf(a battle.Animal) stance {
	onEdge := func(n int) bool { return n == 0 || n == battle.Size-1 }
	line, first, last := a.At.Y, a.At.X, a.End().X
	if a.Down {
		line, first, last = a.At.X, a.At.Y, a.End().Y
	}
	switch {
	case onEdge(line):
		return along
	case onEdge(first) || onEdge(last):
		return touching
	}
	return inland
}

// Learn notes the flock of a finished game.
func (h *Habits) Learn(flock battle.Flock) {
	seen := h.seen()
	for i := range seen {
		seen[i] = seen[i] * (memory - 1) / memory
	}
	for _, sheep := range flock {
		seen[stanceOf(sheep)] += oneSheep
	}
	*h = Habits{Along: int(seen[along]), Touching: int(seen[touching]), Inland: int(seen[inland])}
}

// seen returns the counts, made harmless if a stored file held nonsense.
func (h Habits) seen() [stances]int64 {
	bounded := func(n int) int64 { return int64(max(0, min(n, mostSeen))) }
	return [stances]int64{along: bounded(h.Along), touching: bounded(h.Touching), inland: bounded(h.Inland)}
}

// weights returns how much likelier than chance each stance is, in per cent.
func (h Habits) weights() [stances]int64 {
	seen := h.seen()
	total := seen[along] + seen[touching] + seen[inland] + openMind
	var weights [stances]int64
	for i, share := range byChance {
		weights[i] = 100 * (100*seen[i] + share*openMind) / (total * share)
	}
	return weights
}

// EdgeLiking returns how strongly the player favours the edges, from 0 to 100.
// It is 0 for a leaning that chance could well explain.
func (h Habits) EdgeLiking() int {
	const noticeable = 35
	if liking := 100 - int(h.weights()[inland]); liking >= noticeable {
		return liking
	}
	return 0
}
