package tiles

import (
	"maps"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"coverdisk/scenes/life/kernel"
)

// A worker is what one core needs of its own.
type worker struct {
	window *kernel.Window // allocated apart, which aligns it for vectors
	near   [9]*kernel.Tile
}

// batch is how many tiles a worker takes at a time. A pass is shared out only
// when it has several batches for each, since waking a core costs about one.
const batch = 64

// pass advances the awake tiles by one stride. A tile whose window is as it was
// one pass ago would come out as it is, so only those near a change stay awake.
// With a stride of 8, that puts periods 1, 2, 4 and 8 to sleep.
func (f *Field) pass() {
	busy := f.awake
	f.awake, f.spare = f.spare[:0], busy
	f.work += uint64(len(busy))

	if workers := min(len(f.workers), len(busy)/(4*batch)); workers > 1 {
		f.computeInParallel(busy, workers)
	} else {
		f.compute(busy, f.workers[0])
	}
	for _, t := range busy {
		t.face ^= 1
		t.awake = false
	}
	for _, t := range busy {
		f.wakeAround(t, t.stir)
	}
}

func (f *Field) computeInParallel(busy []*tile, workers int) {
	var taken atomic.Int64
	work := func(w *worker) {
		for {
			from := int(taken.Add(batch)) - batch
			if from >= len(busy) {
				return
			}
			f.compute(busy[from:min(from+batch, len(busy))], w)
		}
	}
	var others sync.WaitGroup
	for _, w := range f.workers[1:workers] {
		others.Go(func() { work(w) })
	}
	work(f.workers[0])
	others.Wait()
}

// compute writes each tile's next cells, and notes whom the change concerns.
func (f *Field) compute(busy []*tile, w *worker) {
	for _, t := range busy {
		if t.seam != nil {
			f.computeOnSeam(t, w.window)
			continue
		}
		for d, other := range &t.near {
			w.near[d] = other.now()
		}
		f.kernel.Gather(w.window, &w.near)
		f.kernel.Run(w.window, f.stride)
		t.stir = reach(f.kernel.Scatter(w.window, t.now(), t.next()))
	}
}

func (f *Field) wakeAround(t *tile, where directions) {
	if t.seam != nil && where != 0 {
		f.wakeAcrossSeam(t)
		return
	}
	for ; where != 0; where &= where - 1 {
		d := bits.TrailingZeros16(uint16(where))
		if t.near[d] == nowhere {
			f.tileAt(t.neighbour(d))
		}
		f.wake(t.near[d])
	}
}

func (f *Field) wake(t *tile) {
	if !t.awake {
		t.awake = true
		f.awake = append(f.awake, t)
	}
}

// wakeAll is needed when the stride changes: what repeats after eight
// generations need not repeat after three.
func (f *Field) wakeAll() {
	for _, t := range slices.Collect(maps.Values(f.tiles)) {
		f.wakeAround(t, t.liveReach())
	}
}
