package sheep

import (
	"fmt"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/sheep/drive"
)

// outing is a game of Drive or Versus as it is shown. By itself it is the replay and the preview.
type outing struct {
	*stage
	match *outingMatch
	rules *drive.Game
	who   *boss     // nil in Versus
	names [2]string // of the people in Versus

	scent     [battle.Size][battle.Size]uint8
	tool      drive.Act // in hand
	taunt     string
	mood      int
	moodAt    int
	sought    drive.Events // the last use of a dog or a bell
	soughtAt  int
	earned    drive.Act
	earnedAt  int
	calledAt  int
	driftedAt [2]int
}

func newOuting(ctx *engine.Context, m *outingMatch) *outing {
	o := &outing{stage: newStage(ctx, pup, battle.Flock{}), match: m, rules: m.State, names: [2]string{"Shepherd", "Wolfy"}}
	o.showcase, o.hiding, o.lastAt = true, false, 0
	o.soughtAt, o.earnedAt, o.calledAt, o.moodAt, o.driftedAt = longAgo, longAgo, longAgo, longAgo, [2]int{longAgo, longAgo}
	if o.rules.Versus {
		for seat, person := range m.Setup.Seats {
			if person != nil {
				o.names[seat] = person.Name
			}
		}
		o.say(o.rules.Field.Name)
	} else {
		o.who = &bosses[o.rules.Field.Boss]
		o.boss, o.taunt = o.who.name(), o.who.greets
		o.say(o.rules.Field.News)
	}
	o.follow()
	return o
}

// follow brings the stage up to the rules.
func (o *outing) follow() {
	o.game = o.rules.Game
	if o.game != nil {
		o.flock = o.game.Sheep()
	}
	switch {
	case o.who == nil:
	case o.game == nil:
		haunts := o.rules.Field.Haunts()
		for s := range battle.Squares() {
			o.scent[s.Y][s.X] = uint8(haunts[s.Y][s.X])
		}
	case !o.game.Over():
		o.scent = o.rules.Think().Want
	}
}

// earnDelay lets a find be heard before the tool that it earns.
const earnDelay = 40

func (o *outing) animate() {
	o.update()
	if o.tick-o.earnedAt == earnDelay {
		o.ctx.Sound.Play(cueEarn)
		o.bits.Emit(starBurst, gfx.Centre(toolPeg(o.earned)))
	}
}

// rested reports whether the last move has had time to sink in.
func (o *outing) rested() bool { return o.game == nil || o.tick-o.lastAt >= o.pause() }

func (o *outing) Update() {
	o.animate()
	if !o.match.Over() && o.rested() {
		o.show(o.match.Step())
	}
}

func (o *outing) Over() bool { return o.match.Over() && o.tick-o.lastAt > endingDelay }

var tools = [drive.Acts]struct{ name, use, cue string }{
	drive.Shoot:   {"", "Shoot", ""},
	drive.Dog:     {"dog", "Sniff nine squares", cueDog},
	drive.Bell:    {"bell", "Count a row", cueBell},
	drive.Whistle: {"whistle", "Move a sheep", cueWhistle},
}

// show puts a move into picture, sound and words.
func (o *outing) show(e drive.Events) {
	o.follow()
	o.lastAt = o.tick
	switch act := e.Move.Act; act {
	case drive.Hide:
		if o.game != nil {
			o.ctx.Sound.Play(cueStart)
			o.say("The wolves are hiding. The shepherd shoots first.")
		}
	case drive.Shoot:
		o.showShot(e)
	case drive.Whistle:
		o.ctx.Sound.Play(cueWhistle)
		o.say("The paw prints round about are trampled away.")
		for i := range o.movedAt {
			o.movedAt[i] = o.tick
		}
	default:
		o.sought, o.soughtAt = e, o.tick
		o.ctx.Sound.Play(tools[act].cue)
		o.say(fmt.Sprintf("The %s says: %d of those squares hide something.", tools[act].name, e.Count))
		if e.Count == 0 {
			o.say(fmt.Sprintf("The %s says: nothing hides there.", tools[act].name))
		}
	}
	for _, square := range e.Cleared {
		o.shotAt[e.Side][square] = o.tick
	}
}

func (o *outing) showShot(e drive.Events) {
	o.land(e.Shot)
	hunted := herds[e.Side.Other()]
	if o.game.Turn() != e.Side {
		o.driftedAt[e.Side] = o.tick
	}
	if o.who == nil {
		outcomes := map[battle.Outcome]string{battle.Miss: "misses.", battle.Hit: "hits!", battle.Kill: "finds " + hunted.names[e.Shot.Animal] + "!"}
		o.say(o.names[e.Side] + " " + outcomes[e.Shot.Outcome])
	} else {
		o.react(e.Shot)
	}
	if e.Earned != drive.Shoot {
		o.earned, o.earnedAt = e.Earned, o.tick
		o.say(fmt.Sprintf("%s That earns the %s.", o.news[len(o.news)-1], tools[e.Earned].name))
	}
	if e.Called {
		o.calledAt = o.tick
		o.ctx.Sound.PlayWith([]string{cueHowl, cuePick}[e.Side], audio.Tone{Pan: 0.5 - float64(e.Side)})
		o.say([]string{"The last wolf howls, and gives itself away!", "The last sheep bleats, and gives itself away!"}[e.Side])
	}
}

// react has the boss answer a shot.
func (o *outing) react(shot battle.Shot) {
	count, mine := o.game.Tally(shot.Side), shot.Side == battle.Computer
	speak := func(mood int, lines []string, n int) { o.mood, o.moodAt, o.taunt = mood, o.tick, lines[n%len(lines)] }
	switch {
	case mine && shot.Outcome != battle.Miss:
		speak(munching, o.who.bites, count.Hits/2)
	case mine && count.Shots%3 == 0:
		speak(awake, o.who.misses, count.Shots/3)
	case shot.Outcome == battle.Kill:
		pack := o.game.View(battle.Player)
		speak(dazed, o.who.hurts, pack.Survivors())
	case shot.Outcome == battle.Hit:
		o.mood, o.moodAt = startled, o.tick
	}
	if !mine && !shot.Won && o.rules.Anger() == 0 {
		o.ctx.Sound.Play(cueGrowl)
	}
}
