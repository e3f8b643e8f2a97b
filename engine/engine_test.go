package engine

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/store"
)

// probe is a scene that notes what happens to it.
type probe struct {
	name   string
	log    *[]string
	mode   Mode
	update func()
}

func (p *probe) Draw(*ebiten.Image) {}
func (p *probe) Mode() Mode         { return p.mode }
func (p *probe) Leave()             { *p.log = append(*p.log, "leave "+p.name) }
func (p *probe) Return()            { *p.log = append(*p.log, "return "+p.name) }

func (p *probe) Update() {
	if p.update != nil {
		p.update()
	}
}

type rig struct {
	*app
	log []string
}

func (r *rig) scene(name string, mode Mode) *probe {
	return &probe{name: name, log: &r.log, mode: mode}
}

func newRig(t *testing.T, game *Game) *rig {
	r := &rig{}
	r.app = newApp(&Collection{
		Games: []*Game{game},
		Desk:  func(*Context) Scene { return r.scene("desk", Mode{}) },
		Pause: func(*Context, Scene) Scene { return r.scene("pause", Mode{Overlay: true, Still: true}) },
		Failure: func(_ *Context, crash Crash) Scene {
			return r.scene(crash.Game.ID+": "+crash.Cause, Mode{Overlay: true})
		},
	}, Launch{Home: store.Open(t.TempDir()), Seed: 5})
	t.Cleanup(r.home.Flush)
	r.run(input.Reading{})
	return r
}

func (r *rig) run(readings ...input.Reading) {
	for _, reading := range readings {
		r.advance(&reading)
	}
}

func (r *rig) names() string {
	var names []string
	for _, l := range r.stack.layers {
		names = append(names, l.scene.(*probe).name)
	}
	return strings.Join(names, ", ")
}

func TestLeavingReturnsToTheLobby(t *testing.T) {
	game := &Game{ID: "g"}
	r := newRig(t, game)
	ctx := r.desk.For(game)
	ctx.Push(r.scene("title", Mode{Lobby: true}))
	ctx.Push(r.scene("play", Mode{Playing: true}))
	r.run(input.Reading{}, input.Reading{Down: []input.Control{input.Key(ebiten.KeyEscape)}})
	if ctx.Leave(); r.names() != "desk, title, play, pause" {
		t.Fatalf("before the end of the tick the stack is %s", r.names())
	}
	r.run(input.Reading{})
	if want := []string{"leave pause", "leave play", "return title"}; !slices.Equal(r.log, want) {
		t.Errorf("got %q, want %q", r.log, want)
	}
}

func TestUnpluggingAPadPausesOnlyRealTimePlay(t *testing.T) {
	for realTime, want := range map[bool]string{true: "desk, play, pause", false: "desk, play"} {
		game := &Game{ID: "g"}
		r := newRig(t, game)
		r.desk.For(game).Push(r.scene("play", Mode{Playing: true, RealTime: realTime}))
		r.run(input.Reading{Pads: []input.PadReading{{Buttons: [16]bool{true}}}}, input.Reading{})
		if r.names() != want {
			t.Errorf("got %s, want %s", r.names(), want)
		}
	}
}

func TestAStillSceneStopsBeingRedrawn(t *testing.T) {
	r := newRig(t, &Game{ID: "g"})
	r.desk.Push(r.scene("page", Mode{Still: true}))
	r.run(make([]input.Reading, TicksPerSecond)...)
	r.window.stale = false
	if r.run(input.Reading{}); r.window.stale {
		t.Error("it is redrawn with no input")
	}
	if r.run(input.Reading{X: 9}); !r.window.stale {
		t.Error("it is not redrawn when the pointer moves")
	}
}

func TestAPanicSavesReportsAndReturnsToTheDesk(t *testing.T) {
	for name, fault := range map[string]func(){
		"in a scene": func() { panic("oops") },
		"in a job": func() {
			for doomed := job.Go(func(job.Work) (int, error) { panic("oops") }); !doomed.Done(); {
			}
		},
	} {
		game := &Game{ID: "g"}
		r := newRig(t, game)
		play := r.scene("play", Mode{})
		play.update = fault
		r.desk.For(game).Push(play)
		r.run(make([]input.Reading, 3)...)
		r.home.Flush()
		reports, _ := filepath.Glob(r.home.Path("crashes/*"))
		if r.names() != "desk, g: oops" || !slices.Contains(r.log, "leave play") || len(reports) != 1 {
			t.Fatalf("%s: the stack is %s after %q, with reports %v", name, r.names(), r.log, reports)
		}
		if report, _ := os.ReadFile(reports[0]); !strings.Contains(string(report), "engine_test.go") {
			t.Errorf("%s: the report does not say where:\n%s", name, report)
		}
	}
}

func TestAChallengeFixesTheSeedAndTheRules(t *testing.T) {
	speed := &Option{ID: "speed", Values: []string{"slow", "fast"}, Rules: true}
	game := &Game{ID: "sheep", Tables: []Table{{ID: "all"}}}
	r := newRig(t, game)
	free := r.desk.For(game)
	if free.Choose(speed, 1); free.Chosen(speed) != 1 || free.Seed() != 5 || free.Seed() == 5 {
		t.Error("ordinary play does not follow the option and the seed")
	}
	game.Challenge = func(ctx *Context) Scene {
		// FNV-1a of "sheep 2026-12-25", modulo 10^9.
		if ctx.Chosen(speed) != 0 || ctx.Seed() != 980402996 || ctx.Seed() != 980402996 {
			t.Error("the challenge is not the same for everyone")
		}
		if placing := ctx.Record(game.Tables[0], store.Score{Value: 1}, nil); placing.Table.ID != "daily-2026-12-25" {
			t.Errorf("the score went to %s", placing.Table.ID)
		}
		return r.scene("play", Mode{})
	}
	r.desk.StartChallenge(game, Daily(game, "2026-12-25"))
}

func TestTheCanvasFitsTheWindow(t *testing.T) {
	for size, want := range map[image.Point]image.Rectangle{
		{1920, 1080}: image.Rect(0, 0, 1920, 1080),
		{1366, 768}:  image.Rect(43, 24, 1323, 744),
		{960, 900}:   image.Rect(0, 180, 960, 720),
		{320, 180}:   image.Rect(0, 0, 320, 180),
	} {
		if got := fit(size); got != want {
			t.Errorf("in %v the canvas is %v, want %v", size, got, want)
		}
	}
}

func TestTheWindowOpensAtAWholeMultiple(t *testing.T) {
	for _, c := range []struct {
		monitor          image.Point
		density          float64
		remembered, want image.Point
	}{
		{image.Pt(1920, 1080), 1, image.Point{}, image.Pt(1280, 720)},
		{image.Pt(1440, 900), 2, image.Point{}, image.Pt(1280, 720)},
		{image.Pt(1536, 864), 1.25, image.Point{}, image.Pt(1024, 576)},
		{image.Pt(1920, 1080), 1, image.Pt(900, 500), image.Pt(900, 500)},
		{image.Pt(1024, 768), 1, image.Pt(2560, 1440), image.Pt(640, 360)},
	} {
		if got := openingSize(c.monitor, c.density, c.remembered); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestSamplesAreSoughtBesideAMacBundle(t *testing.T) {
	got := foldersBeside(filepath.FromSlash("/Games/Coverdisk.app/Contents/MacOS/coverdisk"))
	if want := []string{filepath.FromSlash("/Games"), filepath.FromSlash("/Games/sounds")}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
