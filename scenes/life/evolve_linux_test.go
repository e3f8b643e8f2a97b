package life

import (
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestEvolveWritesWhatItReachedOnASignal(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		// Until evolve listens, the signal must not end the test.
		heard, ended := make(chan os.Signal, 1), make(chan struct{})
		signal.Notify(heard, sent)
		go func() {
			for {
				syscall.Kill(os.Getpid(), sent)
				<-heard
				select {
				case <-ended:
					return
				case <-time.After(10 * time.Millisecond):
				}
			}
		}()
		path := filepath.Join(t.TempDir(), "out.rle")
		status, output := command(t, "x=2,y=2,rule=B2/S:T99,99\n2o$o!", "evolve", "--generations", "1000000000000000", "--out", path)
		ended <- struct{}{}
		signal.Stop(heard)
		reached := strings.Fields(output)[1]
		if got := describeFile(t, path); status != 1 || !strings.Contains(got, "generation "+reached+" ") {
			t.Errorf("%v: status %d, %q and %.60s", sent, status, output, got)
		}
	}
}
