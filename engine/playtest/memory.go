package playtest

import (
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Memory is what the test program held, just after collecting its garbage.
type Memory struct{ Heap, Textures, Goroutines int }

// MemoryEvery is how many ticks of a rehearsal pass between two readings.
const MemoryEvery = 5000

// WatchMemory goes before readings that will be judged. Left to itself, the profiler
// notices few of the small buffers that fill textures, and the rest pass for a leak.
func WatchMemory() { runtime.MemProfileRate = 8 << 10 }

// ReadMemory takes a reading.
func ReadMemory() Memory {
	nextFrame()
	runtime.GC()
	var heap runtime.MemStats
	var graphics ebiten.DebugInfo
	runtime.ReadMemStats(&heap)
	ebiten.ReadDebugInfo(&graphics)
	return Memory{int(heap.HeapAlloc) - spareBuffers(), int(graphics.TotalGPUImageMemoryUsageInBytes), runtime.NumGoroutine()}
}

// spareBuffers is the size of those that Ebitengine keeps to use again. It
// bounds them, but they come and go by tens of megabytes and would hide a leak.
func spareBuffers() (bytes int) {
	count, _ := runtime.MemProfile(nil, false)
	records := make([]runtime.MemProfileRecord, 2*count)
	count, _ = runtime.MemProfile(records, false)
	for _, record := range records[:min(count, len(records))] {
		frames := runtime.CallersFrames(record.Stack())
		maker, more := frames.Next()
		for more && strings.HasPrefix(maker.Function, "runtime.") {
			maker, more = frames.Next()
		}
		if strings.Contains(maker.Function, "ebiten/v2/internal/graphics") {
			bytes += int(record.InUseBytes())
		}
	}
	return bytes
}
