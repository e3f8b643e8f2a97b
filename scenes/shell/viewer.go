package shell

import (
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/referee"
	"coverdisk/engine/ui"
)

const (
	// catchUp is the most ticks of a replay that one frame runs, to measure it
	// or to seek in it.
	catchUp  = 300
	seekStep = 5 * engine.TicksPerSecond
	nudge    = 6 // ticks, while paused
	// The controls lie over the game's own panel, so they go when left alone.
	controlsLinger = 3 * engine.TicksPerSecond
)

var viewerSpeeds = []struct {
	label  string
	halves int
}{{"×0.5", 1}, {"×1", 2}, {"×2", 4}, {"×4", 8}, {"×16", 32}}

type viewer struct {
	ctx      *engine.Context
	title    string
	start    func(*engine.Context) engine.Playback
	shown    *engine.Context
	playback engine.Playback
	scout    engine.Playback // runs ahead to find the length
	length   int
	tick     int
	halves   int // where playback should be, in half ticks
	speed    int
	paused   bool
	idle     int
	panel    *ui.Panel
}

// Watch checks a recording through its game's rules and opens it in the viewer.
func Watch(ctx *engine.Context, recording *referee.Replay) {
	check := func(job.Work) (int64, error) {
		_, score, err := judge(ctx.Host.Collection(), recording)
		return score, err
	}
	ctx.Push(Wait(ctx, "Winding the tape", check, func(_ int64, err error) {
		if err != nil {
			ctx.Push(Tell(ctx, "Cannot show that game", err.Error()))
			return
		}
		ctx.Push(replayViewer(ctx, recording))
	}))
}

// judge finds a replay's game, and its score.
func judge(collection *engine.Collection, recording *referee.Replay) (*engine.Game, int64, error) {
	game := collection.Game(recording.Game)
	if game == nil {
		return nil, 0, fmt.Errorf("there is no game called %.40q", recording.Game)
	}
	mode := game.Mode(recording.Mode)
	if mode == nil || mode.Referee == nil {
		return nil, 0, fmt.Errorf("%s has no mode called %.40q that keeps replays", game.Title, recording.Mode)
	}
	score, err := mode.Referee.Judge(recording)
	return game, score.Value, err
}

// replayViewer shows a replay that judge has accepted.
func replayViewer(ctx *engine.Context, recording *referee.Replay) engine.Scene {
	ctx = ctx.Host.For(ctx.Host.Collection().Game(recording.Game))
	ctx.Mode = ctx.Game.Mode(recording.Mode)
	return View(ctx, "Replay", func(shown *engine.Context) engine.Playback {
		shown.Mode = ctx.Mode
		return ctx.Mode.Referee.Watch(shown, recording)
	})
}

// View is the viewer, for whatever start begins from its first tick.
func View(ctx *engine.Context, title string, start func(*engine.Context) engine.Playback) engine.Scene {
	v := &viewer{ctx: ctx, title: title, start: start, speed: 1, scout: start(ctx.Host.Exhibit(ctx.Game, nil))}
	v.rewind()
	var speeds []string
	for _, speed := range viewerSpeeds {
		speeds = append(speeds, speed.label)
	}
	y := footer.Min.Y + 1
	v.panel = ui.NewPanel(&ctx.Env,
		&timeline{v, gfx.Box(66, y, 430, ui.RowHeight)},
		&ui.Choice{Rect: gfx.Box(502, y, 70, ui.RowHeight), Values: speeds, Get: func() int { return v.speed }, Set: func(i int) { v.speed = i }},
		&ui.Button{Rect: gfx.Box(578, y, 56, ui.RowHeight), Label: "Close", Key: input.Back, Cue: ui.CueBack, Do: ctx.Pop},
		&ui.Button{Rect: gfx.Box(6, y, 54, ui.RowHeight), Do: v.togglePause, Paint: func(dst *ebiten.Image, r image.Rectangle, look ui.Look) {
			ctx.Theme.Button(dst, r, look).Label(dst, map[bool]string{true: "Play", false: "Pause"}[v.paused], r)
		}})
	return v
}

func (v *viewer) rewind() {
	v.Leave()
	v.shown = v.ctx.Host.Exhibit(v.ctx.Game, v.fraction)
	v.playback, v.tick = v.start(v.shown), 0
}

// fraction is how much of the playback's last tick to show.
func (v *viewer) fraction() float64 {
	if v.paused {
		return 1
	}
	halves := float64(viewerSpeeds[v.speed].halves)
	return gfx.Clamp((float64(v.halves%2) + 2 - halves*(1-v.ctx.Fraction()) - max(2-halves, 0)) / 2)
}

func (v *viewer) Leave() {
	leave(v.playback)
	v.ctx.Sound.StopLoops()
}

func (v *viewer) togglePause() {
	if v.paused = !v.paused; !v.paused && v.playback.Over() {
		v.seek(0)
	}
}

func (v *viewer) seek(tick int) {
	tick = min(max(tick, 0), v.length)
	if v.halves = 2 * tick; tick < v.tick {
		v.rewind()
	}
}

func (v *viewer) Update() {
	if v.idle++; v.ctx.In.Active() || v.paused {
		v.idle = 0
	}
	for n := 0; n < catchUp && !v.scout.Over(); n++ {
		v.scout.Update()
		v.length++
	}
	v.panel.Update()
	if !v.paused {
		v.halves = min(v.halves+viewerSpeeds[v.speed].halves, 2*v.length)
	}
	// Only play at its own pace is heard.
	if v.shown.Sound = nil; v.halves/2-v.tick <= 2 {
		v.shown.Sound = v.ctx.Sound
	}
	for n := 0; n < catchUp && v.tick < v.halves/2; n++ {
		v.playback.Update()
		v.tick++
	}
	v.paused = v.paused || v.playback.Over()
}

func (v *viewer) Draw(dst *ebiten.Image) {
	v.playback.Draw(dst)
	if v.idle < controlsLinger {
		gfx.Fill(dst, footer.Inset(-2), gfx.RGB(0x0c0a18))
		v.panel.Draw(dst)
	}
}

// timeline is the gadget that shows and moves the place in a replay.
type timeline struct {
	*viewer
	rect image.Rectangle
}

func (t *timeline) Area() image.Rectangle { return t.rect }

func (t *timeline) Use(_ *ui.Env, e ui.Event) bool {
	switch {
	case e.Confirm:
		t.togglePause()
	case e.Click || e.Drag && t.ctx.In.Pointer().Moved():
		t.seek((e.At.X - t.rect.Min.X) * t.length / t.rect.Dx())
	case e.Step.X != 0 && t.paused && !t.playback.Over():
		t.seek(t.halves/2 + e.Step.X*nudge)
	case e.Step.X != 0:
		t.seek(t.halves/2 + e.Step.X*max(seekStep, t.length/50))
	case e.Step.Y != 0:
		t.speed = min(max(t.speed-e.Step.Y, 0), len(viewerSpeeds)-1)
	}
	return true
}

func (t *timeline) Draw(dst *ebiten.Image, env *ui.Env, _ ui.Look) {
	env.Theme.Bar(dst, t.rect, float64(t.halves/2)/float64(max(t.length, 1)))
	clock := func(ticks int) string { return ui.Clock(ticks / engine.TicksPerSecond) }
	gfx.Pen{Colour: gfx.White, Outline: gfx.Ink}.Label(dst, t.title+"  "+clock(t.halves/2)+" / "+clock(t.length), ui.Padded(t.rect, 6))
	if env.In.Device() != input.Mouse {
		ui.HintBar{Rect: ui.Padded(t.rect, 4), Align: gfx.Right}.Draw(dst, env, ui.Says("Seek", input.Left, input.Right),
			ui.Says("Speed", input.Up, input.Down), ui.Says("Pause", input.Confirm), ui.Says("Close", input.Back))
	}
}
