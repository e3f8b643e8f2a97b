//go:build !ebitenginevmguest

package speaker

import (
	"sync"

	"github.com/ebitengine/purego"
)

func prepareDriver() error {
	hushOnce.Do(hushDriver)
	return nil
}

var hushOnce sync.Once

// hushDriver keeps ALSA from printing a screenful about each device it lacks.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
