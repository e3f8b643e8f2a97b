package engine

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"coverdisk/engine/audio"
	"coverdisk/sounds"
)

// The tunes that belong to no game. Silence is for Manner.Music, and names no tune.
const (
	TuneDesk = "music-desk"
	TuneWin  = "music-win"
	TuneLose = "music-lose"
	Silence  = "silence"
)

var sharedTunes = []audio.Cue{
	{Name: TuneDesk, When: "Music on the desk", Music: true},
	{Name: TuneWin, When: "Music after a game is won", Music: true},
	{Name: TuneLose, When: "Music after a game is lost", Music: true},
}

// CuesOf lists a game's tunes and cues, or for nil those of no game. A game has
// whichever tunes are built in under its name: music-<game>, and music-<game>-<mode or place>.
func (c *Collection) CuesOf(game *Game) []audio.Cue {
	if game == nil {
		return slices.Concat(c.Cues, sharedTunes)
	}
	cues := append(slices.Clone(game.Cues), audio.Cue{Name: game.tune(), When: "Music while " + game.Title + " is open", Music: true})
	paths, _ := fs.Glob(sounds.FS, "music/"+game.tune()+"-*.mod") // the pattern is sound
	for _, file := range paths {
		name := strings.TrimSuffix(path.Base(file), ".mod")
		word := strings.TrimPrefix(name, game.tune()+"-")
		part := "the " + word
		if mode := game.Mode(word); mode != nil {
			part = mode.Title
		}
		cues = append(cues, audio.Cue{Name: name, When: "Music in " + game.Title + ": " + part, Music: true})
	}
	return cues
}

// AllCues lists those of every game, and then those of none.
func (c *Collection) AllCues() (cues []audio.Cue) {
	for _, game := range c.Games {
		cues = append(cues, c.CuesOf(game)...)
	}
	return append(cues, c.CuesOf(nil)...)
}

func (g *Game) tune() string { return "music-" + g.ID }

// conduct keeps the sound in step with the scenes. A page keeps the music of the scenes beneath it.
func (a *app) conduct() {
	var open *Context
	var wish audio.Music
	var paused bool
	for i, l := range a.stack.layers {
		if l.ctx.Game != nil && (open == nil || open.Mode == nil || l.ctx.Mode != nil) {
			open = l.ctx
		}
		manner := MannerOf(l.scene)
		wish = audio.Music{
			Tune: cmp.Or(manner.Music.Tune, wish.Tune), Jingle: cmp.Or(manner.Music.Jingle, wish.Jingle), Urgency: manner.Music.Urgency,
		}
		if manner.Playing { // the uppermost play counts: a level is tested over its editor
			paused = i < len(a.stack.layers)-1
		}
	}
	var game *Game
	if open != nil {
		game = open.Game
	}
	if a.audible != nil && a.audible != game {
		a.mixer.FadeOut(a.audible.Cues)
	}
	a.audible = game

	a.mixer.HoldLoops(paused)
	if len(a.stack.layers) == 1 {
		a.mixer.StopLoops()
	}
	if wish.Tune == "" {
		wish.Tune = a.usualTune(open)
	}
	a.mixer.SetMusic(wish, paused && wish.Jingle == "")
}

func (a *app) usualTune(open *Context) string {
	switch {
	case open == nil:
		return TuneDesk
	case open.Sound == nil: // the screen saver
		return Silence
	case open.Mode != nil && a.library.Tune(open.Game.tune()+"-"+open.Mode.ID) != nil:
		return open.Game.tune() + "-" + open.Mode.ID
	}
	return open.Game.tune()
}
