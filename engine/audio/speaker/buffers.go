package speaker

import "time"

// buffers are the two that lie between the mixer and the loudspeaker.
type buffers struct {
	device time.Duration // 0 leaves it to Oto's driver
	player time.Duration // must hold the most that the driver takes at once, or gaps are heard
}

// buffersFor follows the sources of Oto's drivers.
func buffersFor(system string) buffers {
	switch system {
	case "darwin":
		// Four of 32 ms, which the driver notes as necessary. After a late wake-up it fills two in a row.
		return buffers{0, 64 * time.Millisecond}
	case "windows":
		// WASAPI has 50 ms, and may ask for all of it. WinMM would take any stated size six times over.
		return buffers{0, 50 * time.Millisecond}
	}
	// PulseAudio grants what is asked, where its default is 100 ms. ALSA's own is 43 ms, in two halves.
	return buffers{40 * time.Millisecond, 32 * time.Millisecond}
}
