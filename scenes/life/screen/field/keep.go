package field

import (
	"context"
	"strings"

	"coverdisk/engine"
	"coverdisk/engine/job"
	"coverdisk/engine/store"
	"coverdisk/scenes/life/cells"
	"coverdisk/scenes/life/culture"
	"coverdisk/scenes/life/patfile"
	"coverdisk/scenes/life/screen/console"
	"coverdisk/scenes/life/screen/lens"
	"coverdisk/scenes/shell"
)

// kept is the field between visits. Patterns are macrocell text, which holds
// any of them, with their rules and generations.
type kept struct {
	Now    string   `json:"now"`
	Start  string   `json:"start,omitempty"` // where it differs
	Centre [2]int64 `json:"centre"`
	Zoom   int      `json:"zoom"`
	Speed  int      `json:"speed"`
	Own    bool     `json:"own,omitempty"` // every cell was planted by hand
}

var keptFile = store.File[kept]{Name: "field.json", Version: 1}

type keeper struct {
	ready     bool // the kept field has been read, so it may be overwritten
	restoring bool
	stored    culture.Frame
	job       *job.Job[kept]
}

func frameOf(f patfile.File) culture.Frame {
	return culture.Frame{Pattern: f.Pattern, Rule: f.Rule, Generation: f.Generation, Name: f.Name}
}

func fileOf(f culture.Frame) patfile.File {
	return patfile.File{Pattern: f.Pattern, Rule: f.Rule, Generation: f.Generation, Name: f.Name}
}

// restore brings back the kept field, behind a progress page if it is large.
func (s *scene) restore(then func()) {
	const small = 256 << 10
	k := keptFile.Load(s.ctx.Saves())
	read := func(work job.Work) (files [2]patfile.File, err error) { return k.read(work, work.Report) }
	done := func(files [2]patfile.File, err error) {
		if s.keeper.ready = err == nil || s.ctx.Saves().SetAside(keptFile.Name, err); err == nil {
			s.culture.Resume(frameOf(files[0]), frameOf(files[1]))
			s.culture.SetSpeed(culture.Speed(k.Speed))
			s.camera = lens.NewCamera(console.Well, nearestIn(cells.Plane, cells.Point{X: k.Centre[0], Y: k.Centre[1]}), lens.Zoom(k.Zoom))
			s.cursor, s.merit.borrowed, s.keeper.stored = s.camera.Centre(), !k.Own, s.now()
		}
		s.keeper.restoring = false
		then()
	}
	switch {
	case k.Now == "":
		s.keeper.ready = true
		then()
	case len(k.Now)+len(k.Start) < small:
		done(read(job.Unwatched()))
	default:
		s.keeper.restoring = true
		s.ctx.Then(func() { s.ctx.Push(shell.Wait(s.ctx, "Bringing back your field", read, done)) })
	}
}

// read gives the start and the present.
func (k kept) read(ctx context.Context, progress func(float64)) (files [2]patfile.File, err error) {
	if files[1], err = patfile.Read(ctx, []byte(k.Now), patfile.Options{Progress: progress}); err != nil || k.Start == "" {
		return [2]patfile.File{files[1], files[1]}, err
	}
	files[0], err = patfile.Read(ctx, []byte(k.Start), patfile.Options{Progress: progress})
	return files, err
}

// snapshot notes the field at once, and returns the slow part of keeping it.
func (s *scene) snapshot() func() kept {
	now, start := s.now(), s.culture.Start()
	centre := s.camera.Centre()
	k := kept{Centre: [2]int64{centre.X, centre.Y}, Zoom: int(s.camera.Zoom()), Speed: int(s.culture.Speed()), Own: !s.merit.borrowed && !s.merit.meddled}
	text := func(f culture.Frame) string {
		var text strings.Builder
		_ = patfile.WriteMacrocell(&text, fileOf(f)) // a Builder takes anything
		return text.String()
	}
	s.keeper.stored = now
	return func() kept {
		if k.Now = text(now); start != now {
			k.Start = text(start)
		}
		return k
	}
}

func (s *scene) keep() {
	if s.keeper.ready {
		keptFile.Save(s.ctx.Saves(), s.snapshot()())
	}
}

// keepNowAndThen guards a drawing against a power cut. A large or running
// pattern waits for Leave, since storing it would cost frames.
func (s *scene) keepNowAndThen() {
	const every, mostBlocks = 20 * engine.TicksPerSecond, 2000
	k := &s.keeper
	switch {
	case k.job != nil && k.job.Done():
		value, _ := k.job.Result()
		keptFile.Save(s.ctx.Saves(), value)
		k.job = nil
	case k.job == nil && k.ready && s.tick%every == 0 && k.stored != s.now() && !s.culture.Running() &&
		s.now().Pattern.BlockCount()+s.culture.Start().Pattern.BlockCount() < mostBlocks:
		encode := s.snapshot()
		k.job = job.Go(func(job.Work) (kept, error) { return encode(), nil })
	}
}
