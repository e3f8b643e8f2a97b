//go:build !ebitenginevmguest

package speaker

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOtoLooksForADeviceAgain(t *testing.T) {
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(t.TempDir(), "none"))
	t.Setenv("ALSA_CONFIG_PATH", os.DevNull)
	for look := range 2 {
		if _, err := connect(strings.NewReader("")); err == nil || !strings.Contains(err.Error(), "PulseAudio") {
			t.Errorf("look %d did not reach the drivers: %v", look+1, err)
		}
	}
}
