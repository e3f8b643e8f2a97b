package tiles

import (
	"maps"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"coverdisk/scenes/life/kernel"
)

// batch is how many tiles a worker takes at a time. A pass is shared out only
// when it has several batches for each, since waking a core costs about one.
const batch = 128

// pass advances the awake tiles by one stride. A tile whose window is as it was
// one pass ago would come out as it is, so only those near a change stay awake.
// With a stride of 8, that puts periods 1, 2, 4 and 8 to sleep.
func (f *Field) pass() {
	busy := f.awake
	f.awake, f.spare = f.spare[:0], busy
	f.work += uint64(len(busy))

	if workers := min(len(f.windows), len(busy)/(4*batch)); workers > 1 {
		f.computeInParallel(busy, workers)
	} else {
		f.compute(busy, f.windows[0])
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
	work := func(w *kernel.Window) {
		for {
			from := int(taken.Add(batch)) - batch
			if from >= len(busy) {
				return
			}
			f.compute(busy[from:min(from+batch, len(busy))], w)
		}
	}
	var others sync.WaitGroup
	for _, w := range f.windows[1:workers] {
		others.Go(func() { work(w) })
	}
	work(f.windows[0])
	others.Wait()
}

// compute writes each tile's next cells, and notes whom the change concerns.
func (f *Field) compute(busy []*tile, w *kernel.Window) {
	for _, t := range busy {
		if t.seam != nil {
			f.computeOnSeam(t, w)
			continue
		}
		gather(w, 0, t.near[0].now(), t.near[1].now(), t.near[2].now(), Side-Stride)
		west, now, east := t.near[3].now(), t.now(), t.near[5].now()
		for band := range Side / Stride {
			gather(w, band+1, west, now, east, band*Stride)
		}
		gather(w, 7, t.near[6].now(), t.near[7].now(), t.near[8].now(), 0)
		f.kernel.Run(w, f.stride)

		next := t.next()
		var changes [Side / Stride]uint64
		var all uint64
		for band := range changes {
			changes[band] = scatter(w, band+1, (*[Stride]uint64)(now[band*Stride:]), (*[Stride]uint64)(next[band*Stride:]))
			all |= changes[band]
		}
		t.stir = reach(changes[0], all, changes[len(changes)-1])
	}
}

// gather fills one band of eight rows of the window from three tiles abreast.
func gather(w *kernel.Window, band int, west, middle, east *rows, y int) {
	for i := range w {
		w[i][band&7] = west[y+i]>>Side | middle[y+i] | east[y+i]<<Side
	}
}

// scatter copies one band of the window out, and returns the changed columns.
func scatter(w *kernel.Window, band int, now, next *[Stride]uint64) (changed uint64) {
	for i := range w {
		row := w[i][band&7] & inner
		next[i] = row
		changed |= row ^ now[i]
	}
	return changed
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
