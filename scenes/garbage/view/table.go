package view

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
)

// Table is the sights and sounds of a level's game. The rules are always ahead
// of the picture, which is told of each change and only catches up.
type Table struct {
	Set    *saves.Set
	Level  *collection.Level
	Par    sokoban.Line
	Camera Camera
	Cue    string // the latest of this tick: many steps in one tick sound as one
	Cheer  int    // ticks since it was solved
	// Backwards is set where a step that moves a box pulls it.
	Backwards bool

	ctx    *engine.Context
	course Course
	strip  *Strip // it leaves room for
	alone  bool   // it has the whole canvas
	dead   []bool
	plan   *plan
	chips  []chip
	boxes  int

	lost    []int // the boxes to warn of
	stale   bool  // a box has moved since lost was worked out
	shifted int   // how often that has happened
	stride  stride
	facing  sokoban.Dir
	stored  int // the cell where a box has just been stored, or 0
	sparks  gfx.Particles
	age     int // ticks on this level
}

// Course is what a table shows: a position, and the steps that led there.
type Course interface {
	Position() *sokoban.Position
	Line() sokoban.Line
	Solved() bool
}

// stride is the collector's latest step.
type stride struct {
	sokoban.Step
	from, box   int // the cells that the collector left and the box came to
	boxFrom     int
	age, length int
	blocked     bool
}

// StepTicks is how long a step takes when nothing hurries it.
const StepTicks = 6

// NewTable shows a game of one of a set's levels.
func NewTable(ctx *engine.Context, set *saves.Set, index int, course Course) *Table {
	level := &set.Levels[index]
	t := &Table{
		ctx: ctx, Set: set, Level: level, course: course, Par: level.Solution(),
		dead: level.Board.DeadCells(), chips: layChips(level.Board), boxes: len(course.Position().Boxes()),
		plan: new(plan), stale: true, facing: sokoban.Down, stride: stride{age: restTicks},
	}
	t.moveCamera()
	return t
}

// At is the game's position.
func (t *Table) At() *sokoban.Position { return t.course.Position() }

// FillCanvas is for a table that is drawn without a Console.
func (t *Table) FillCanvas() {
	t.alone = true
	t.moveCamera()
}

// MakeRoom keeps the board clear of a timeline.
func (t *Table) MakeRoom(strip *Strip) {
	t.strip = strip
	t.moveCamera()
}

func (t *Table) viewport() viewport {
	switch {
	case t.alone:
		return viewport{Area: gfx.Canvas}
	case Classic(t.ctx):
		return classicView
	case t.strip != nil:
		return viewport{Area: gfx.Box(0, 0, circuitView.Area.Dx(), t.strip.Area(t.ctx).Min.Y)}
	}
	return circuitView
}

func (t *Table) moveCamera() {
	t.Camera.update(t.viewport(), t.At().Board, t.At().Point(t.At().Collector))
}

// SwitchView goes between the circuit board and the calculator.
func (t *Table) SwitchView() {
	t.ctx.Choose(ViewOption, 1-t.ctx.Chosen(ViewOption))
	t.Cue = ui.CueToggle
}

// Zoom goes to the next size of cell.
func (t *Table) Zoom() {
	t.Cue = CueBlocked
	if !Classic(t.ctx) {
		t.Camera.closer()
		t.Cue = ui.CueToggle
	}
}

// ZoomAs takes the size of cell that the player chose on another table of the same level.
func (t *Table) ZoomAs(other *Table) {
	if t.Level == other.Level {
		t.Camera.zoom = other.Camera.zoom
		t.moveCamera()
	}
}

// ShowBlocked shows a step that could not be made.
func (t *Table) ShowBlocked(d sokoban.Dir) {
	t.facing, t.Cue = d, CueBlocked
	into := t.At().Next(t.At().Collector, d)
	t.stride = stride{Step: sokoban.Step{Dir: d, Push: t.At().Box(into)}, length: StepTicks, blocked: true}
}

// Blocked reports whether that was the last thing shown, in this direction.
func (t *Table) Blocked(d sokoban.Dir) bool { return t.stride.blocked && t.stride.Dir == d }

// ShowStep shows a step that has just been made, over so many ticks.
func (t *Table) ShowStep(step sokoban.Step, ticks int) {
	pull := t.Backwards && step.Push
	if pull { // it looks like a push being taken back
		step.Dir = step.Dir.Back()
	}
	t.show(step, ticks, pull)
	t.Cue = CueStep
	if step.Push {
		switch box := t.stride.box; {
		case t.At().Goal(box):
			t.Cue, t.stored = CueStore, box
		case t.At().Goal(t.stride.boxFrom):
			t.Cue = CueUnstore
		default:
			t.Cue = CuePush
		}
	}
}

// show starts the picture of a step that has just been made or taken back.
func (t *Table) show(step sokoban.Step, ticks int, undone bool) {
	p, ahead := t.At(), step.Dir
	s := stride{Step: step, length: ticks, from: p.Next(p.Collector, ahead.Back())}
	if step.Push {
		s.box, s.boxFrom = p.Next(p.Collector, ahead), p.Collector
	}
	if undone {
		s.from = p.Next(p.Collector, ahead)
		s.boxFrom = p.Next(s.from, ahead)
	}
	t.stride, t.facing, t.stale = s, ahead, t.stale || step.Push
	t.Camera.Follow(p.Point(p.Collector))
}

// ShowChange shows an undo or a redo, by its cue.
func (t *Table) ShowChange(change sokoban.Change, cue string) {
	if change.Leap() {
		t.ShowLeap(cue)
		return
	}
	t.show(change.Step, StepTicks-2, cue == CueUndo)
	t.Cue = cue
}

// ShowCut shows another position, without a sound or a spark.
func (t *Table) ShowCut() {
	t.stride, t.facing, t.stale = stride{age: restTicks}, sokoban.Down, true
	t.Camera.Follow(t.At().Point(t.At().Collector))
}

// ShowLeap shows a jump to another position.
func (t *Table) ShowLeap(cue string) {
	t.ShowCut()
	t.Cue = cue
	t.burst(&warp, t.At().Collector)
}

var (
	dust   = gfx.Burst{Count: 4, Speed: 0.7, Lift: 0.2, Drag: 0.08, Life: 16, Colours: []gfx.Colour{gfx.RGB(0xb6f7de), gfx.RGB(0xc9c4d2)}}
	spark  = gfx.Burst{Count: 18, Speed: 2.6, Drag: 0.09, Life: 26, Colours: []gfx.Colour{gfx.RGB(0x86e4fa), gfx.White, gfx.RGB(0xfad648)}}
	warp   = gfx.Burst{Count: 16, Speed: 1.8, Lift: 0.4, Drag: 0.07, Life: 22, Colours: []gfx.Colour{gfx.RGB(0x7dfbe4), gfx.White}}
	spring = gfx.Burst{Count: 22, Speed: 2, Lift: 2.6, Gravity: 0.11, Drag: 0.01, Life: 60, Colours: spark.Colours}
)

func (t *Table) burst(b *gfx.Burst, cell int) {
	if !t.Camera.cells {
		t.sparks.Emit(b, gfx.Centre(t.Camera.place(t.At().Point(cell))))
	}
}

// Update moves the picture on, after the tick's moves have been made.
func (t *Table) Update() {
	p := t.At()
	t.moveCamera()
	if t.stale {
		t.shifted++
	}
	t.stale = t.stale && !t.Backwards // pulling has no warning
	if t.stale {
		before := len(t.lost)
		t.lost, t.stale = p.Lost(t.dead), false
		if before == 0 && t.Warned() && (t.Cue == CuePush || t.Cue == CueUnstore || t.Cue == CueStore) {
			t.ctx.Sound.Play(CueLost)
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
	t.Cheer++
	if !t.course.Solved() {
		t.Cheer = 0
	}
	if t.Cheer == 1 {
		t.ctx.Sound.Play(CueFanfare)
	}
	if t.Cheer%7 == 6 && t.Cheer < 80 {
		boxes := p.Boxes()
		t.burst(&spring, boxes[t.Cheer/7%len(boxes)])
	}
	t.sparks.Update()
}

func (t *Table) sound() {
	var tone audio.Tone
	switch t.Cue {
	case "":
		return
	case CueStep:
		tone.Pitch = float64(len(t.course.Line()) % 2 * 2)
	case CueStore: // rises as the last box comes nearer
		tone.Pitch = []float64{7, 5, 4, 2, 0}[min(t.At().Loose(), 4)]
	}
	t.ctx.Sound.PlayWith(t.Cue, tone)
	t.Cue = ""
}

// Warned reports whether a lost box is to be shown.
func (t *Table) Warned() bool { return len(t.lost) > 0 && t.ctx.Chosen(WarningOption) == 0 }

// restTicks after a step, the collector stops leaning.
const restTicks = 20

// sliding is where something that came from one cell to another is drawn.
func (t *Table) sliding(from, to int) image.Point {
	place := t.Camera.place(t.At().Point(to)).Min
	if t.stride.age > t.stride.length {
		return place
	}
	done := gfx.Clamp((float64(t.stride.age-1) + t.ctx.Fraction()) / float64(t.stride.length))
	if t.stride.blocked {
		return gfx.Between(place, place.Add(t.stride.Dir.Offset().Mul(t.Camera.size/10)), gfx.Arc(done))
	}
	return gfx.Between(t.Camera.place(t.At().Point(from)).Min, place, done*(1.4-0.4*done))
}

// frame is the table as this frame shows it.
func (t *Table) frame() *Table {
	shown := *t
	// The view can change under the pause menu, while the game stands still.
	if t.viewport() != t.Camera.viewport || t.Camera.sizeIn(t.viewport()) != t.Camera.size {
		shown.moveCamera()
	}
	shown.Camera.scroll = gfx.Between(shown.Camera.before, shown.Camera.scroll, t.ctx.Fraction())
	return &shown
}

// Draw draws the circuit board alone.
func (t *Table) Draw(canvas *ebiten.Image) { t.frame().drawCircuit(canvas, Marks{}) }
