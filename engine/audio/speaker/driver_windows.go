//go:build !ebitenginevmguest

package speaker

import (
	"errors"

	"golang.org/x/sys/windows"
)

var countDevices = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// prepareDriver refuses to start without a device. Oto would then play into
// nothing for ever, and report no error.
func prepareDriver() error {
	if countDevices.Find() != nil {
		return nil
	}
	if count, _, _ := countDevices.Call(); count == 0 {
		return errors.New("there is no sound device")
	}
	return nil
}
