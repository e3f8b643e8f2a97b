package cycle

import (
	"coverdisk/engine"
	"coverdisk/scenes/cycle/pilot"
	"coverdisk/scenes/cycle/race"
)

var (
	speedOption = &engine.Option{ID: "speed", Rules: true, Label: "Speed", Tip: "10, 15 or 20 cells a second", IDs: []string{"cruise", "race", "turbo"}, Values: []string{"Cruise", "Race", "Turbo"}, Default: 1}
	paces       = []int{6, 4, 3} // ticks to a cell

	goalOption = &engine.Option{ID: "goal", Rules: true, Label: "Match", Tip: "One round with no score, as in the original, or a match to a number of wins",
		IDs: []string{"one-round", "2-wins", "3-wins", "5-wins", "10-wins"}, Values: []string{"One round", "2 wins", "3 wins", "5 wins", "10 wins"}}
	goals = []int{race.SingleRound, 2, 3, 5, 10}

	arenaOption = &engine.Option{ID: "arena", Rules: true, Label: "Arena", Tip: "The original's is open. A tour changes arena every round",
		IDs: []string{"open", "pillars", "reactor", "gates", "circuit", "tour"}, Values: arenaChoices()}
	endingOption = &engine.Option{ID: "ending", Rules: true, Label: "Ends at", Tip: "When the first crash ends a round, both other riders win it",
		IDs: []string{"last-rider", "first-crash"}, Values: []string{race.LastRiding: "Last rider", race.FirstCrash: "First crash"}}

	matchOptions = []*engine.Option{speedOption, goalOption, arenaOption, endingOption}

	strengthNames   = []string{pilot.Rookie: "Rookie", pilot.Racer: "Racer", pilot.Ace: "Ace"}
	strengthOptions = perSeat(engine.Option{ID: "strength", Rules: true, Label: "skill", IDs: []string{"rookie", "racer", "ace"}, Values: strengthNames,
		Tip: "A Rookie only dodges, a Racer takes ground and an Ace sets traps", Default: int(pilot.Racer)})
	steeringOptions = perSeat(engine.Option{ID: "steering", Label: "steering", IDs: []string{"left-right", "four-ways"}, Values: []string{"Left, right", fourWay: "Four ways"},
		Tip: "Turn to the cycle's own left and right, or press the way that you want to go"})
)

const fourWay = 1

func perSeat(model engine.Option) (options [race.Riders]*engine.Option) {
	for seat, rider := range riders {
		option := model
		option.ID, option.Label = model.ID+"-"+string(rune('1'+seat)), rider.name+"'s "+model.Label
		options[seat] = &option
	}
	return options
}

func arenaChoices() []string {
	var names []string
	for _, arena := range race.Arenas {
		names = append(names, arena.Name)
	}
	return append(names, "Tour")
}
