package engine

import "cmp"

// conduct keeps the sound in step with the scenes.
func (a *app) conduct() {
	var open *Game
	for _, l := range a.stack.layers {
		open = cmp.Or(l.ctx.Game, open)
	}
	if a.audible != nil && a.audible != open {
		a.mixer.FadeOut(a.audible.Cues)
	}
	a.audible = open
}
