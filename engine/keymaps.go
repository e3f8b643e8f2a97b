package engine

import "coverdisk/engine/input"

// keymaps are a game's, on the present keyboard and with the player's changes.
type keymaps struct {
	play input.Keymap
	// lobby is for its pages that fill the screen. They may listen for the keys of
	// play, which then must not also switch the sound or call up help.
	lobby input.Keymap
}

func (a *app) keymapsOf(game *Game) keymaps {
	if a.layout != a.in.Layout() {
		a.layout = a.in.Layout()
		clear(a.keymaps)
	}
	if made, ok := a.keymaps[game]; ok {
		return made
	}
	own, common := game.Actions.With(a.settings.Bindings[game.ID]).In(a.layout), input.Common.In(a.layout)
	// A game that itself takes F1 shows its help with it.
	chosen := func(c input.Control) bool { return own.Binds(c) && !game.Actions.Binds(c) }
	a.keymaps[game] = keymaps{own.Over(common), common.Without(input.Mute, own.Binds).Without(input.Help, chosen)}
	return a.keymaps[game]
}

// keymapFor is the one through which a scene is read, and its hints are drawn.
func (a *app) keymapFor(ctx *Context, manner Manner) input.Keymap {
	switch {
	case manner.Playing:
		return ctx.PlayKeymap()
	case ctx.Game != nil && !manner.Overlay:
		return a.keymapsOf(ctx.Game).lobby
	}
	return input.Common
}

// PlayKeymap is the keymap in use while the game is being played.
func (c *Context) PlayKeymap() input.Keymap { return c.app.keymapsOf(c.Game).play }
