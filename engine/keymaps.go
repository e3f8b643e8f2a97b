package engine

import "coverdisk/engine/input"

// keymaps are a game's, on the present keyboard and with the player's changes.
type keymaps struct {
	play input.Keymap
	// lobby is for its pages that fill the screen. They may listen for the keys of
	// play, which then must not also switch the sound or call up help.
	lobby input.Keymap
}

// keyOwner is a game, and the mode if that has actions of its own.
type keyOwner struct {
	game *Game
	mode *Mode
}

func (a *app) keymapsOf(ctx *Context) keymaps {
	game, owner := ctx.Game, keyOwner{game: ctx.Game}
	actions, changes := game.Actions, a.settings.Bindings[game.ID]
	if ctx.Mode != nil && ctx.Mode.Actions != nil {
		owner.mode, actions, changes = ctx.Mode, ctx.Mode.Actions, nil
	}
	if a.layout != a.in.Layout() {
		a.layout = a.in.Layout()
		clear(a.keymaps)
	}
	if made, ok := a.keymaps[owner]; ok {
		return made
	}
	own, common := actions.With(changes).In(a.layout), input.Common.In(a.layout)
	// A game that itself takes F1 shows its help with it.
	chosen := func(c input.Control) bool { return own.Binds(c) && !actions.Binds(c) }
	a.keymaps[owner] = keymaps{own.Over(common), common.Without(input.Mute, own.Binds).Without(input.Help, chosen)}
	return a.keymaps[owner]
}

// keymapFor is the one through which a scene is read, and its hints are drawn.
func (a *app) keymapFor(ctx *Context, manner Manner) input.Keymap {
	switch {
	case manner.Playing:
		return ctx.PlayKeymap()
	case ctx.Game != nil && !manner.Overlay:
		return a.keymapsOf(ctx).lobby
	}
	return input.Common
}

// PlayKeymap is the keymap in use while the game is being played.
func (c *Context) PlayKeymap() input.Keymap { return c.app.keymapsOf(c).play }
