package garbage

import (
	"image"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
)

// table is a level in motion: its game, and the sights and sounds of each move.
// The rules are always ahead of the picture, which only catches up.
type table struct {
	ctx   *engine.Context
	set   *saves.Set
	level *collection.Level
	game  *sokoban.Game
	par   sokoban.Line
	dead  []bool
	chips []chip
	boxes int

	lost   []int // the boxes to warn of
	stale  bool  // a box has moved since lost was worked out
	stride stride
	facing sokoban.Dir
	cue    string // the latest of this tick: many steps in one tick sound as one
	stored int    // the cell where a box has just been stored, or 0

	camera camera
	sparks gfx.Particles
	age    int // ticks on this level
	cheer  int // ticks since it was solved
}

// stride is the collector's latest step.
type stride struct {
	sokoban.Step
	from, box   int // the cells that the collector left and the box came to
	boxFrom     int
	age, length int
	blocked     bool
}

// stepTicks is how long a step takes when nothing hurries it.
const stepTicks = 6

func newTable(ctx *engine.Context, set *saves.Set, index int, game *sokoban.Game) *table {
	level := &set.Levels[index]
	return &table{
		ctx: ctx, set: set, level: level, game: game, par: level.Solution(),
		dead: level.Board.DeadCells(), chips: layChips(level.Board), boxes: len(game.Position().Boxes()),
		stale: true, facing: sokoban.Down, stride: stride{age: restTicks},
	}
}

func (t *table) at() *sokoban.Position { return t.game.Position() }

func (t *table) key() string { return t.set.Keys[t.level.Number-1] }

// move makes a step that is shown over so many ticks.
func (t *table) move(d sokoban.Dir, ticks int) bool {
	step, ok := t.game.Move(d)
	if !ok {
		t.facing, t.cue = d, cueBlocked
		into := t.at().Next(t.at().Collector, d)
		t.stride = stride{Step: sokoban.Step{Dir: d, Push: t.at().Box(into)}, length: stepTicks, blocked: true}
		return false
	}
	t.show(step, ticks, false)
	t.cue = cueStep
	if step.Push {
		switch box := t.stride.box; {
		case t.at().Goal(box):
			t.cue, t.stored = cueStore, box
		case t.at().Goal(t.stride.boxFrom):
			t.cue = cueUnstore
		default:
			t.cue = cuePush
		}
	}
	return true
}

// show starts the picture of a step that has just been made or taken back.
func (t *table) show(step sokoban.Step, ticks int, undone bool) {
	p, ahead := t.at(), step.Dir
	s := stride{Step: step, length: ticks, from: p.Next(p.Collector, ahead.Back())}
	if step.Push {
		s.box, s.boxFrom = p.Next(p.Collector, ahead), p.Collector
	}
	if undone {
		s.from = p.Next(p.Collector, ahead)
		s.boxFrom = p.Next(s.from, ahead)
	}
	t.stride, t.facing, t.stale = s, ahead, t.stale || step.Push
	t.camera.follow(p.Point(p.Collector))
}

func (t *table) undo() bool {
	change, ok := t.game.Undo()
	return t.replay(change, ok, cueUndo)
}

func (t *table) redo() bool {
	change, ok := t.game.Redo()
	return t.replay(change, ok, cueRedo)
}

func (t *table) replay(change sokoban.Change, ok bool, cue string) bool {
	if !ok || change.Leap() {
		return t.leapt(ok, cue)
	}
	t.show(change.Step, stepTicks-2, cue == cueUndo)
	t.cue = cue
	return true
}

// leapt shows a jump to another position, if there was one.
func (t *table) leapt(ok bool, cue string) bool {
	if !ok {
		t.cue = cueBlocked
		return false
	}
	t.stride, t.facing, t.stale, t.cue = stride{age: restTicks}, sokoban.Down, true, cue
	t.camera.follow(t.at().Point(t.at().Collector))
	t.burst(&warp, t.at().Collector)
	return true
}

var (
	dust   = gfx.Burst{Count: 4, Speed: 0.7, Lift: 0.2, Drag: 0.08, Life: 16, Colours: []gfx.Colour{gfx.RGB(0xb6f7de), gfx.RGB(0xc9c4d2)}}
	spark  = gfx.Burst{Count: 18, Speed: 2.6, Drag: 0.09, Life: 26, Colours: []gfx.Colour{gfx.RGB(0x86e4fa), gfx.White, gfx.RGB(0xfad648)}}
	warp   = gfx.Burst{Count: 16, Speed: 1.8, Lift: 0.4, Drag: 0.07, Life: 22, Colours: []gfx.Colour{gfx.RGB(0x7dfbe4), gfx.White}}
	spring = gfx.Burst{Count: 22, Speed: 2, Lift: 2.6, Gravity: 0.11, Drag: 0.01, Life: 60, Colours: spark.Colours}
)

func (t *table) burst(b *gfx.Burst, cell int) {
	if !t.camera.cells {
		t.sparks.Emit(b, gfx.Centre(t.camera.place(t.at().Point(cell))))
	}
}

// update moves the picture on, after the tick's moves have been made.
func (t *table) update(view viewport) {
	p := t.at()
	t.camera.update(view, p.Board, p.Point(p.Collector))
	if t.stale {
		before := len(t.lost)
		t.lost, t.stale = p.Lost(t.dead), false
		if before == 0 && t.warned() && (t.cue == cuePush || t.cue == cueUnstore || t.cue == cueStore) {
			t.ctx.Sound.Play(cueLost)
		}
	}
	t.sound()
	if t.stride.Push && t.stride.age == 0 && !t.stride.blocked {
		t.burst(&dust, t.stride.boxFrom)
	}
	if t.stored != 0 && t.stride.age >= t.stride.length-2 {
		t.burst(&spark, t.stored)
		t.stored = 0
	}
	t.age++
	t.stride.age++
	if t.cheer++; !p.Solved() {
		t.cheer = 0
	}
	if t.cheer == 1 {
		t.ctx.Sound.Play(cueFanfare)
	}
	if t.cheer%7 == 6 && t.cheer < 80 {
		boxes := p.Boxes()
		t.burst(&spring, boxes[t.cheer/7%len(boxes)])
	}
	t.sparks.Update()
}

func (t *table) sound() {
	var tone audio.Tone
	switch t.cue {
	case "":
		return
	case cueStep:
		tone.Pitch = float64(len(t.game.Line()) % 2 * 2)
	case cueStore: // rises as the last box comes nearer
		tone.Pitch = []float64{7, 5, 4, 2, 0}[min(t.at().Loose(), 4)]
	}
	t.ctx.Sound.PlayWith(t.cue, tone)
	t.cue = ""
}

// warned reports whether a lost box is to be shown.
func (t *table) warned() bool { return len(t.lost) > 0 && t.ctx.Chosen(warningOption) == 0 }

// restTicks after a step, the collector stops leaning.
const restTicks = 20

// sliding is where something that came from one cell to another is drawn.
func (t *table) sliding(from, to int) image.Point {
	place := t.camera.place(t.at().Point(to)).Min
	if t.stride.age >= t.stride.length {
		return place
	}
	done := gfx.Progress(t.stride.age, t.stride.length)
	if t.stride.blocked {
		return gfx.Between(place, place.Add(t.stride.Dir.Offset().Mul(t.camera.size/10)), gfx.Arc(done))
	}
	return gfx.Between(t.camera.place(t.at().Point(from)).Min, place, done*(1.4-0.4*done))
}
