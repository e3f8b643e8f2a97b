package snake

import (
	"image"
	"testing"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/engine/steer"
	"coverdisk/engine/store"
	"coverdisk/scenes/snake/tour"
)

// sightseer steers the real program through a stage, and keeps a shadow of it.
type sightseer struct {
	*playtest.Player
	world  *tour.World
	glided int
}

// cleared is a player's folder in which the stages before one have their stored solutions as their bests.
func cleared(t testing.TB, stages int) string {
	home := t.TempDir()
	ledger := referee.Ledger{Home: store.Open(home), Profile: store.Profile{ID: 1}, Game: "snake"}
	for _, stage := range tour.Stages()[:stages] {
		m, _ := tourRules.Begin(referee.Setup{Game: "snake", Mode: tourID, Level: stage.ID})
		for _, turn := range stage.Solution {
			m.Play(turn)
		}
		(&referee.Sitting{Ledger: ledger, Record: m, Mode: tourID, Stages: true}).Finish("")
	}
	ledger.Home.Flush()
	return home
}

func openTour(t testing.TB, device input.Device, stages int) *playtest.Player {
	p := playtest.StartIn(t, cleared(t, stages), device, "snake", "--mode", "tour")
	p.Shot("tour-card")
	p.Choose("Got it")
	return p
}

func (s *sightseer) follow(turns []steer.Turn) {
	for _, turn := range turns {
		head, ticks := s.world.Snakes[0].Head(), 0
		for ; s.glided < paceParts; s.glided += s.world.Pace {
			ticks++
		}
		s.glided -= paceParts
		switch heading := head.Heading.Turned(turn); {
		case turn == steer.Straight && s.world.Steps > 0:
			s.Wait(2)
		case s.Device == input.Mouse:
			s.Click(land{origin: field.Min}.middle(head.At.Add(heading.Step())))
		default:
			s.Tap(s.Control(actions, keySets[0][heading]))
		}
		s.Wait(ticks - 2)
		s.world.Step([]steer.Turn{turn})
	}
}

func TestAStageIsClearedAndTheNextRetriedWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p, stage := openTour(t, device, 0), tour.Stages()[0]
		p.ChooseAt(image.Pt(64, 150))
		(&sightseer{Player: p, world: tour.New(stage)}).follow(stage.Solution)
		p.Wait(4 * settle)
		p.Shot("tour-result")
		p.Choose("Next")
		(&sightseer{Player: p, world: tour.New(tour.Stages()[1])}).follow(make([]steer.Turn, 40))
		p.Expect("Bonk!")
		p.Shot("tour-crash")
		if device == input.Mouse {
			p.Click(image.Pt(300, 150))
		} else {
			p.Do(input.Confirm)
		}
		p.Expect("soon tire")
		p.Quit()
		if best := (referee.Ledger{Home: store.Open(p.Home), Profile: store.Profile{ID: 1}, Game: "snake"}).Bests(tourID)[stage.ID]; best.Score.Value != 3 {
			t.Errorf("the best is %+v", best.Score)
		}
	})
}

func TestOldCinderLeadsToTheEnding(t *testing.T) {
	p, stage := openTour(t, input.Keyboard, 29), tour.Stages()[29]
	p.Shot("tour-map")
	p.Do(input.Confirm)
	(&sightseer{Player: p, world: tour.New(stage)}).follow(stage.Solution)
	p.Wait(4 * settle)
	p.Choose("Next")
	p.Wait(homeTicks / 2)
	p.Shot("tour-homeward")
	p.Wait(homeTicks)
	p.Expect("You have 90 of the 90 stars.")
	p.Shot("tour-end")
}

func TestAFeastIsPlayedOutWithEachDeviceAlone(t *testing.T) {
	playtest.EachDevice(t, func(t *testing.T, device input.Device) {
		p := playtest.Start(t, device, "snake", "--mode", "feast")
		p.Shot("feast-card")
		p.Choose("Got it")
		p.Choose("Join in")
		p.Shot("feast-lobby")
		p.Choose("Start")
		p.Wait(2000)
		p.Shot("feast")
		p.Wait(3600)
		p.Expect("Player: ")
		p.Shot("feast-result")
	})
}

// BenchmarkStageFrames plays a while of one stage in each place, pictures it and measures its frames.
func BenchmarkStageFrames(b *testing.B) {
	for _, i := range []int{2, 4, 8, 10, 14, 16, 19, 22, 26, 28, 29} {
		stage := tour.Stages()[i]
		b.Run(stage.ID, func(b *testing.B) {
			p := openTour(b, input.Keyboard, i)
			p.Do(input.Confirm)
			(&sightseer{Player: p, world: tour.New(stage)}).follow(stage.Solution[:88])
			p.Shot("tour-" + stage.ID)
			p.MeasureFrames(b, 30, func(int) {})
		})
	}
}
