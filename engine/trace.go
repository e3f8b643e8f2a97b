package engine

import (
	"fmt"
	"os"
	"runtime"
)

// tracer prints which scene is on top, and now and then the memory in use, when
// COVERDISK_TRACE is set. The random-input tests read it.
type tracer struct{ last Scene }

var tracing = os.Getenv("COVERDISK_TRACE") != ""

func (t *tracer) note(tick int, top layer) {
	if !tracing {
		return
	}
	if top.scene != t.last {
		game := "desk"
		if top.ctx.Game != nil {
			game = top.ctx.Game.ID
		}
		fmt.Printf("scene %s %T\n", game, top.scene)
		t.last = top.scene
	}
	if tick%1000 == 0 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		fmt.Println("memory", memory.HeapAlloc, runtime.NumGoroutine())
	}
}
