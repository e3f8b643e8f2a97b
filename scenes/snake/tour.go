package snake

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
	"coverdisk/scenes/snake/level"
	"coverdisk/scenes/snake/tour"
)

const tourID = "tour"

var tourRules = outingRules(func(setup referee.Setup) (*tour.World, error) {
	if setup.Level == tour.OwnID {
		return ownWorld(setup)
	}
	i, err := stageCalled(tour.Stages(), setup.Level)
	return tour.New(tour.Stages()[i]), err
}, func(w *tour.World) referee.Score { return referee.Stars(w.Stars(), w.Steps) }, func(setup referee.Setup, seat int) *tour.Player { return tour.NewPlayer(seat, 10, 8, 0, setup.Seed) })

func ownWorld(setup referee.Setup) (*tour.World, error) {
	d, err := level.Parse(setup.Brought)
	if err != nil {
		return nil, err
	}
	d.Name = cmp.Or(d.Name, setup.Name)
	stage, err := tour.Own(d)
	if err != nil {
		return nil, err
	}
	return tour.New(stage), nil
}

func tourMode() *engine.Mode {
	return &engine.Mode{
		ID: tourID, Title: "Tour", Pitch: "Thirty stages, ten tricks and a boss.", Picture: "snake/mode-tour",
		Stages: true, Start: newAtlas,
		Finishing: &engine.Medal{Name: "Grand Tour", How: "Clear all thirty stages of the Tour.", Keepsake: "a rubber snake", Goal: 30, Reached: engine.StagesCleared(tourID)},
		Mastery:   &engine.Medal{Name: "Gourmet", How: "Win 75 of the Tour's 90 stars.", Goal: 75, Reached: engine.StarsWon(tourID)},
		Card: &engine.Card{
			Aim: "Eat your way through ten places, to Old Cinder's volcano.",
			Steps: []engine.Step{
				{Sprite: "help-eat", Caption: "Eat everyone, and every helping. One crash starts the stage again."},
				{Sprite: "help-places", Caption: "Each place has a trick of its own. Look before you set off."},
				{Sprite: "help-stars", Caption: "Win stars for few steps and for a streak of quick meals. Race your ghost."},
			},
			Controls: card.Controls,
		},
		Referee: shell.Refereed[*tour.World, steer.Turn, []tour.Event]{
			Rules: tourRules, Play: newTourist, Show: showOuting,
			// It gives away only the first few places.
			Demo: func(seed uint64) referee.Setup {
				return referee.Setup{Level: []string{"ring-a-roses", "windfall", "turn-of-the-tide", "market-day", "level-crossing"}[seed%5]}
			},
		},
	}
}

func beginStage(ctx *engine.Context, i int) engine.Scene {
	return shell.Begin(ctx, referee.Setup{Level: tour.Stages()[i].ID})
}

// tourist is the scene in which a person plays a stage of the Tour.
type tourist struct {
	*outing
	*shell.Sitting
	reins reins
	best  referee.Score
}

func newTourist(sitting *shell.Sitting, m *outingMatch) engine.Scene {
	t := &tourist{outing: newOuting(sitting.Ctx, m), Sitting: sitting}
	t.reins = t.seat(0, nil)
	if charm := charmOf(t.ctx); charm.lives == 0 {
		t.charms[0] = charm
	}
	if best, cleared := t.ctx.Ledger().Bests(tourID)[m.Setup.Level]; cleared {
		t.best = best.Score
		t.race(best.Replay)
	}
	return t
}

// race brings the best run up to where this one is.
func (t *tourist) race(best *referee.Replay) {
	if _, err := tourRules.Judge(best); err != nil || best.Level != t.world.ID {
		return
	}
	ghost, _ := tourRules.Watch(best) // it has just been played through
	for ghost.State.Steps < t.world.Steps && !ghost.Over() {
		ghost.Step()
	}
	t.ghost = newOuting(t.ctx.Host.Exhibit(t.ctx.Game, nil), ghost)
}

func (t *tourist) Manner() engine.Manner {
	return engine.Manner{Playing: true, RealTime: t.moving && !t.match.Over()}
}

// Return has the snake wait again after a pause, as it does at a start.
func (t *tourist) Return() {
	if !t.match.Over() {
		t.moving, t.queues[0] = false, steer.Queue{}
	}
}

func (t *tourist) Menu() []engine.Entry { return []engine.Entry{t.RestartEntry()} }

func (t *tourist) Update() {
	if !t.match.Over() {
		turned, onward := t.reins.steer()
		if !t.moving && (turned || onward) {
			t.moving = true
			t.ctx.Sound.Play(cueGo)
		} else if turned {
			t.ctx.Sound.Play(cueTurn)
		}
	}
	t.update()
	asked := t.ended > settle && (t.ctx.In.Pressed(input.Confirm) || t.ctx.In.Pressed(input.Click))
	switch {
	case t.world.Cleared() && t.ended == 1:
		t.crumbs.Emit(&confetti, t.land().middle(t.world.Snakes[0].Head().At))
		t.ctx.Sound.Play(cueClear)
	case t.world.Cleared() && (asked || t.ended == 2*settle):
		t.finish()
	case asked:
		t.ctx.Replace(t.Again)
	}
}

func (t *tourist) finish() {
	w, stars := t.world, t.world.Stars()
	if w.ID == tour.OwnID {
		t.Finish(shell.Result{Title: w.Name, Headline: "All gone!", Lines: []string{fmt.Sprintf("%s, and a streak of %d.", ui.Count(w.Steps, "step", "steps"), w.Snakes[0].BestStreak)}})
		return
	}
	result := shell.Result{Title: w.Name, Headline: "All gone!", Stars: []shell.Star{
		{Label: "Everyone\neaten", Won: stars[0]},
		{Label: fmt.Sprintf("%d steps\nPar is %d", w.Steps, w.Par), Won: stars[1]},
		{Label: fmt.Sprintf("A streak of %d\nIt takes %d", w.Snakes[0].BestStreak, w.Stage.Streak), Won: stars[2]},
	}}
	if lead := int(-t.best.Tie) - w.Steps; t.best.Value > 0 && lead > 0 {
		result.Lines = []string{"You beat your ghost by " + ui.Count(lead, "step", "steps") + "."}
	}
	i, _ := stageCalled(tour.Stages(), w.ID)
	result.Next = func() engine.Scene { return beginStage(t.ctx, i+1) }
	if w.Lair != nil {
		result.Headline, result.Next = "Cinder is out!", func() engine.Scene { return newHomecoming(t.ctx) }
	}
	t.Finish(result)
}

func (t *tourist) Draw(dst *ebiten.Image) {
	t.outing.Draw(dst)
	w, hints := t.world, []ui.Hint{ui.Says("Pause", input.Pause)}
	switch snake := w.Snakes[0]; {
	case !t.moving:
		t.land().drawWays(dst, snake.Head(), t.tick)
		hints = append(t.reins.hints(), hints...)
		if w.Steps == 0 {
			drawBanner(dst, w.Name, w.Note, t.tick)
		}
	case t.ended > settle/2 && !w.Cleared():
		left := ui.Count(len(w.People)+len(w.Coming), "person was", "people were") + " left in this helping"
		if w.Wyrm.Body != nil {
			left = "Old Cinder needed " + ui.Count(tour.Bites-w.Wyrm.Wounds, "more bite", "more bites")
		}
		drawPlacard(dst, t.land().middle(snake.Head().At), cmp.Or(deaths[snake.Fate].words, "Worn out!"), left, t.ended-settle/2)
		hints = append([]ui.Hint{ui.Says("Try again", input.Confirm)}, hints...)
	}
	ui.HintBar{Rect: footing, Align: gfx.Right}.Draw(dst, &t.ctx.Env, hints...)
}

// drawTally is the Tour's panel. A star stands by each aim that is met so far.
func (o *outing) drawTally(dst *ebiten.Image) {
	w, snake := o.world, o.world.Snakes[0]
	aim := func(x int, label string, value int, of string, met bool) {
		x = drawReading(dst, x, label, strconv.Itoa(value), figures) + 5
		if w.ID == tour.OwnID && label != "BITES" {
			return // it has no par
		}
		ui.CPC.Pen().Write(dst, of, x, panel.Min.Y+8)
		if met {
			gfx.Pen{Colour: gfx.RGB(0xfad648), Outline: gfx.Ink}.Write(dst, "★", x+ui.CPC.Pen().Width(of)+4, panel.Min.Y+8)
		}
	}
	aim(0, "PEOPLE", len(w.People)+len(w.Coming), "", false)
	if w.Lair != nil {
		aim(112, "BITES", w.Wyrm.Wounds, fmt.Sprint("of ", tour.Bites), false)
	} else {
		aim(112, "HELPING", w.Helping, fmt.Sprint("of ", w.Helpings), false)
	}
	aim(256, "STEPS", w.Steps, fmt.Sprint("par ", w.Par), w.Steps <= w.Par)
	streak, left := snake.Streak, tour.Quick-(w.Steps-snake.AteAt)
	if left < 0 {
		streak = 0
	}
	aim(440, "STREAK", streak, fmt.Sprint("of ", w.Stage.Streak), snake.BestStreak >= w.Stage.Streak)
	if streak > 0 {
		gfx.Fill(dst, gfx.Box(panel.Min.X+440, panel.Min.Y+20, 6*left, 2), gfx.RGB(0x00ff80))
	}
}
