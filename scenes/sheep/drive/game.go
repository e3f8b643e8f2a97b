package drive

import (
	"errors"
	"math/rand/v2"
	"slices"

	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/fuzzy"
)

// Why a move is refused, in words for the player.
var (
	errTurn   = errors.New("that cannot be done now")
	errPlace  = errors.New("an animal has no room there")
	errTried  = errors.New("nothing more can hide there")
	errFog    = errors.New("the fog is too thick there")
	errNoTool = errors.New("find an animal to earn that tool")
	errStay   = errors.New("the whistle moves one unhurt sheep")
)

// The last animal calls from its quarter after so many misses, and from nine squares after so many.
const firstCall, secondCall = 5, 8

// Clue is a count of what hides among some squares, made by a tool or a lantern.
type Clue struct {
	Act     Act
	At      battle.Square
	Squares []battle.Square
}

// Hunter is what one side has earned and learnt.
type Hunter struct {
	Tools [Acts]int
	Clues []Clue          // those with something still to find
	Call  []battle.Square // where the last animal was heard
	Turns int

	finds, misses int
}

// Game is one field, from hiding to the last find.
type Game struct {
	*battle.Game // nil until both sides have hidden
	Field        *Field
	Hunters      [2]Hunter
	Versus       bool

	seed   uint64
	flocks [2]battle.Flock
	hidden int // sides
	last   battle.Square
	second bool // the boss is on the second pounce of its turn
}

// Events is what came of a move.
type Events struct {
	Side    battle.Side
	Move    Move
	Shot    battle.Shot
	Count   int             // of a dog or a bell
	Cleared []battle.Square // shown to be empty without a shot
	Earned  Act             // a tool, or Shoot for none
	Called  bool
}

// New is a game against a field's boss, whose pack the seed hides.
func New(field *Field, seed uint64) *Game {
	const packStream, tries = 0x7061636b, 6
	g := &Game{Field: field, seed: seed}
	g.flocks[battle.Computer] = field.choose(battle.Computer, tries, 1, rand.New(rand.NewPCG(seed, packStream)))
	return g
}

// NewVersus is a game in which both sides hide, and both earn tools.
func NewVersus(field *Field, seed uint64) *Game {
	return &Game{Field: field.Even(), seed: seed, Versus: true}
}

// Mover is the side that moves next.
func (g *Game) Mover() battle.Side {
	if g.Game == nil {
		return battle.Side(g.hidden)
	}
	return g.Turn()
}

// Ended reports whether a side has won.
func (g *Game) Ended() bool { return g.Game != nil && g.Over() }

// Play makes a move for the mover. If it refuses, nothing has changed.
func (g *Game) Play(move Move) (Events, error) {
	e := Events{Side: g.Mover(), Move: move}
	hunter := &g.Hunters[e.Side]
	var err error
	switch {
	case (move.Act == Hide) != (g.Game == nil) || g.Ended():
		return e, errTurn
	case move.Act == Hide:
		return e, g.hide(e.Side, move)
	case move.Act == Shoot:
		err = g.shoot(&e)
	case hunter.Tools[move.Act] == 0:
		return e, errNoTool
	case move.Act == Whistle:
		err = g.whistle(move)
	default:
		err = g.search(&e)
	}
	if err != nil {
		return e, err
	}
	if move.Act != Shoot {
		hunter.Tools[move.Act]--
	}
	g.settleClues(&e)
	return e, nil
}

func (g *Game) laid(owner battle.Side, move Move) (battle.Flock, error) {
	flock := g.Field.Herds[owner]
	for i, spot := range move.Spots {
		if flock[i].Length > 0 {
			flock[i].At, flock[i].Down = spot.At, spot.Down
		}
	}
	for i := range flock {
		if !g.Field.Holds(flock, i) {
			return flock, errPlace
		}
	}
	return flock, nil
}

func (g *Game) hide(owner battle.Side, move Move) error {
	flock, err := g.laid(owner, move)
	if err != nil {
		return err
	}
	g.flocks[owner], g.hidden, g.last = flock, g.hidden+1, gate
	if !g.Versus || owner == battle.Computer {
		g.Game = battle.Between(battle.FieldOn(g.Field.Blank(battle.Player), g.flocks[0]), battle.FieldOn(g.Field.Blank(battle.Computer), g.flocks[1]))
	}
	return nil
}

// Unhurt reports whether a sheep is in the field, without a bite.
func (g *Game) Unhurt(i int) bool {
	sheep := g.Sheep()[i]
	return sheep.Length > 0 && g.Target(battle.Computer).Hidden(slices.Collect(sheep.Squares())) == sheep.Length
}

// whistle has the sheep trample the paw prints round its new place, or they would give it away.
func (g *Game) whistle(move Move) error {
	flock, err := g.laid(battle.Player, move)
	if err != nil {
		return err
	}
	var trampled []battle.Square
	for i, sheep := range flock {
		if sheep == g.Sheep()[i] {
			continue
		}
		if trampled != nil || !g.Unhurt(i) {
			return errStay
		}
		for s := range sheep.Squares() {
			trampled = append(trampled, Reach(Dog, s)...)
		}
	}
	if trampled == nil {
		return errStay
	}
	g.Target(battle.Computer).Shift(flock, trampled)
	return nil
}

func (g *Game) search(e *Events) error {
	clue, view := Clue{e.Move.Act, e.Move.At, Reach(e.Move.Act, e.Move.At)}, g.View(e.Side)
	if !slices.ContainsFunc(clue.Squares, func(s battle.Square) bool { return view.At(s) == battle.Unknown }) {
		return errTried
	}
	e.Count = g.Left(e.Side, clue)
	g.Hunters[e.Side].Clues = append(g.Hunters[e.Side].Clues, clue)
	return nil
}

// Left is a clue's count, less the hits made since.
func (g *Game) Left(side battle.Side, clue Clue) int { return g.Target(side).Hidden(clue.Squares) }

// settleClues clears the squares of each clue that has nothing left to find.
func (g *Game) settleClues(e *Events) {
	hunter := &g.Hunters[e.Side]
	hunter.Clues = slices.DeleteFunc(hunter.Clues, func(clue Clue) bool {
		if g.Left(e.Side, clue) > 0 {
			return false
		}
		for _, s := range clue.Squares {
			if outcome, _ := g.Target(e.Side).Shoot(s); outcome.Counts() {
				e.Cleared = append(e.Cleared, s)
			}
		}
		return true
	})
}

func (g *Game) shoot(e *Events) error {
	at, hunter := e.Move.At, &g.Hunters[e.Side]
	if view := g.View(e.Side); view.At(at) != battle.Unknown {
		return errTried
	}
	if g.Foggy(e.Side, at) {
		return errFog
	}
	angry := g.Anger() == 0
	e.Shot = g.Shoot(at)
	if e.Side == battle.Computer && !g.Versus {
		g.last, g.second = at, angry && !g.second && !e.Shot.Won
		if g.second {
			g.Again()
		} else {
			hunter.Turns++
		}
		return nil
	}
	hunter.Turns++
	switch view := g.View(e.Side); e.Shot.Outcome {
	case battle.Kill:
		if tools := g.Field.Tools; len(tools) > 0 && !e.Shot.Won {
			e.Earned = tools[hunter.finds%len(tools)]
			hunter.Tools[e.Earned]++
		}
		hunter.finds++
	case battle.Miss:
		if g.Field.Night {
			hunter.Clues = append(hunter.Clues, Clue{Shoot, at, Reach(Shoot, at)})
		}
		if view.Survivors() == 1 {
			hunter.misses++
			g.call(e, &view)
		}
	}
	return nil
}

// call has the last animal give away a square of itself that is not yet hit.
func (g *Game) call(e *Events, view *battle.View) {
	hunter := &g.Hunters[e.Side]
	if hunter.misses != firstCall && hunter.misses != secondCall {
		return
	}
	var from battle.Square
	for _, animal := range g.Target(e.Side).Flock() {
		for s := range animal.Squares() {
			if view.At(s) == battle.Unknown {
				from = s
			}
		}
	}
	const half = battle.Size / 2
	hunter.Call, e.Called = nil, true
	for s := range battle.Squares() {
		quarter := s.X/half == from.X/half && s.Y/half == from.Y/half
		ninth := min(s.X/3, 2) == min(from.X/3, 2) && min(s.Y/3, 2) == min(from.Y/3, 2)
		if quarter && hunter.misses == firstCall || ninth && hunter.misses == secondCall {
			hunter.Call = append(hunter.Call, s)
		}
	}
}

// Anger is how many of the boss's turns pass before it pounces twice, or -1 if it never does.
func (g *Game) Anger() int {
	switch pack := g.View(battle.Player); {
	case g.Field.Fury && pack.Survivors() <= 2:
		return 0
	case g.Field.Rage == 0:
		return -1
	}
	return g.Field.Rage - 1 - g.Hunters[battle.Computer].Turns%g.Field.Rage
}

// FogWidth is the bank's, in columns.
const FogWidth = 3

// FogColumn is the first column of the bank that a side faces. It wraps round the field.
func (g *Game) FogColumn(side battle.Side) int { return g.Hunters[side].Turns % battle.Size }

// Foggy reports whether fog keeps a side from a square. It never bars all that are left.
func (g *Game) Foggy(side battle.Side, at battle.Square) bool {
	under := func(s battle.Square) bool { return (s.X+battle.Size-g.FogColumn(side))%battle.Size < FogWidth }
	if !g.Field.Fog || !under(at) {
		return false
	}
	view := g.View(side)
	for s := range battle.Squares() {
		if view.At(s) == battle.Unknown && !under(s) {
			return true
		}
	}
	return false
}

// Think is the boss's next pounce, and its scent.
func (g *Game) Think() fuzzy.Thought {
	open := func(s battle.Square) bool { return !g.Foggy(battle.Computer, s) }
	prowl := fuzzy.Prowl{View: g.View(battle.Computer), Lie: &g.Field.lie, Last: g.last, Open: open}
	return g.Field.Boss.Think(prowl, fuzzy.Rand(g.seed, g.Tally(battle.Computer).Shots))
}

// SafeSheep is how many must be left for the second star.
const SafeSheep = 2

// Stars are for a win, for the sheep that are left and for par.
func (g *Game) Stars() (stars [3]bool) {
	if !g.Ended() {
		return stars
	}
	winner, _ := g.Winner()
	won, flock := winner == battle.Player, g.View(battle.Computer)
	return [3]bool{won, won && flock.Survivors() >= SafeSheep, won && g.Tally(battle.Player).Shots <= g.Field.Par}
}
