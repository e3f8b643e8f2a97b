package screen

import (
	"image"
	"math"

	"coverdisk/engine/audio"
	"coverdisk/scenes/maze/expedition"
)

// cues has those of the events that sound the same in every act. One without words is the original's.
var cues = [...]audio.Cue{
	expedition.Bumped:       {Name: "maze-bump"},
	expedition.MapOpened:    {Name: "maze-map-open"},
	expedition.MapShut:      {Name: "maze-map-shut"},
	expedition.WentOut:      {Name: "maze-lost"},
	expedition.Slid:         {Name: "maze-door", When: "A door slides open"},
	expedition.Unlocked:     {Name: "maze-unlock", When: "A key opens its door"},
	expedition.Rattled:      {Name: "maze-locked", When: "A door will not open"},
	expedition.Discovered:   {Name: "maze-secret", When: "A secret wall gives way"},
	expedition.Pulled:       {Name: "maze-lever", When: "A lever or a winch lifts its gates"},
	expedition.Ticked:       {Name: "maze-clockwork", When: "The winch runs down"},
	expedition.Dropped:      {Name: "maze-gate", When: "A timed gate drops"},
	expedition.Struck:       {Name: "maze-gong", When: "A gong is struck"},
	expedition.TookKey:      {Name: "maze-key", When: "You find a key"},
	expedition.TookTreasure: {Name: "maze-treasure", When: "You find treasure"},
	expedition.TookOil:      {Name: "maze-oil", When: "You find oil"},
	expedition.Flared:       {Name: "maze-fire", When: "A vent breathes fire"},
	expedition.Scorched:     {Name: "maze-scorch", When: "The fire catches your oil"},
	expedition.SetDecoy:     {Name: "maze-wind-up", When: "A decoy is set down"},
	expedition.Rang:         {Name: "maze-decoy", When: "A decoy rings"},
	expedition.Trampled:     {Name: "maze-decoy-stop", When: "A decoy breaks"},
	expedition.Hoof:         {Name: "maze-hoof", When: "The Minotaur's step"},
	expedition.Snored:       {Name: "maze-snore", When: "The Minotaur snores"},
	expedition.Snorted:      {Name: "maze-snort", When: "The Minotaur has heard you"},
	expedition.Roared:       {Name: "maze-roar", When: "The Minotaur has seen you"},
	expedition.Crashed:      {Name: "maze-crash", When: "The Minotaur charges into a wall"},
	expedition.Caught:       {Name: "maze-caught", When: "The Minotaur catches you"},
	expedition.Revived:      {Name: "maze-strike", When: "You come round, and light the lamp"},
	expedition.Left:         {Name: "maze-stairs", When: "You take the stairs"},
	expedition.Bought:       {Name: "maze-buy", When: "You buy a tool"},
}

const cueSea = "maze-sea"

// Cues lists the expedition's own.
var Cues = func() (all []audio.Cue) {
	for _, cue := range cues {
		if cue.When != "" {
			all = append(all, cue)
		}
	}
	for _, a := range acts {
		all = append(all, audio.Cue{Name: a.cue("air"), When: a.name + ", all round you"},
			audio.Cue{Name: a.cue("loud"), When: a.name + ": a step on loud ground"})
	}
	return append(all, audio.Cue{Name: cueSea, When: "You reach the sea"})
}()

func (a *act) cue(what string) string { return "maze-" + a.id + "-" + what }

func (s *stage) sound(e expedition.Event) {
	if e.What != expedition.Stepped && e.What != expedition.Clattered {
		if tone, heard := s.toneOf(e.At); heard {
			s.ctx.Sound.PlayWith(cues[e.What].Name, tone)
		}
		return
	}
	s.footfalls++
	cue := "maze-step"
	if e.What == expedition.Clattered {
		cue = s.world.act.cue("loud")
	}
	s.ctx.Sound.PlayWith(cue, audio.Tone{Gain: 2.5 * float64(min(s.floor.Loudness(), 6)-6), Pan: float64(s.footfalls%2)*0.3 - 0.15,
		Pitch: float64(s.footfalls*3%5)*0.5 - 1 - 2*float64(s.floor.Act)})
}

// toneOf places a sound where it comes from. What is behind is a little lower.
func (s *stage) toneOf(at image.Point) (tone audio.Tone, heard bool) {
	sound, heard := s.floor.Hear(at)
	if sound.Steps > 0 {
		sin, cos := math.Sincos(s.Bearing(sound.From))
		tone = audio.Tone{Gain: 2 - 1.5*float64(sound.Steps), Pan: 0.9 * sin, Pitch: 2 * min(cos, 0)}
	}
	return tone, heard
}

func (s *stage) hush() {
	s.air.Stop()
	s.air = nil
}
