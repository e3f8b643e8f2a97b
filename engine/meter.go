package engine

import (
	"fmt"
	"time"
)

// meter prints how long each frame's Update and Draw took, in microseconds,
// when COVERDISK_FRAME_TIMES is set. The benchmarks read it.
type meter struct {
	on    bool
	spent time.Duration
}

func (m *meter) time() (stop func()) {
	if !m.on {
		return func() {}
	}
	start := time.Now()
	return func() { m.spent += time.Since(start) }
}

func (m *meter) endFrame() {
	if m.on {
		fmt.Println("frame", m.spent.Microseconds())
		m.spent = 0
	}
}
