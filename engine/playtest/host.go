// Package playtest drives the real program in tests, tick by tick, through
// Ebitengine's exp/vmhost. A test knows only what a player would: it presses
// things, reads the screen and listens.
package playtest

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
	"github.com/hajimehoshi/ebiten/v2"
)

// noDisplay is why play tests cannot run, if they cannot.
var noDisplay error

// Main runs a package's tests inside a hidden window, which the host needs to
// draw the guest's frames. Call it from TestMain.
func Main(m *testing.M) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		code, err := rerunUnderXvfb()
		if err == nil {
			os.Exit(code)
		}
		noDisplay = err
		os.Exit(m.Run())
	}
	tests := &host{run: m.Run}
	ebiten.SetWindowVisible(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if noDisplay = ebiten.RunGame(tests); !tests.ran {
		tests.code = m.Run()
	}
	os.Exit(tests.code)
}

// host runs the tests within a frame, which ends only if they call nextFrame.
type host struct {
	run  func() int
	ran  bool
	code int
}

func (h *host) Update() error {
	if h.ran {
		frames <- true
	} else {
		h.ran = true
		go func() { h.code = h.run(); frames <- false }()
	}
	if <-frames {
		return nil
	}
	return ebiten.Termination
}

var frames = make(chan bool)

// nextFrame lets Ebitengine free what it holds until the end of a frame.
func nextFrame() {
	frames <- true
	<-frames
}

func (h *host) Draw(*ebiten.Image) {}

func (h *host) Layout(int, int) (int, int) { return 1, 1 }

// rerunUnderXvfb starts the test program again, because the display must be
// named before the window system's libraries load.
func rerunUnderXvfb() (code int, err error) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset")
	announcement, err := server.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := server.Start(); err != nil {
		return 0, err
	}
	defer server.Wait()
	defer server.Process.Signal(os.Interrupt)
	display, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		return 0, fmt.Errorf("no word from Xvfb: %w", err)
	}
	tests := exec.Command(os.Args[0], os.Args[1:]...)
	// One drawing thread is quicker for frames this small than a pool is.
	tests.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "LP_NUM_THREADS=0")
	tests.Stdout, tests.Stderr = os.Stdout, os.Stderr
	if err := tests.Run(); tests.ProcessState == nil {
		return 0, err
	}
	return tests.ProcessState.ExitCode(), nil
}

// NeedDisplay skips a test that has no display to run on, except under CI,
// where that is a failure.
func NeedDisplay(t testing.TB) {
	t.Helper()
	if noDisplay == nil {
		return
	}
	const advice = "play tests need a display: install Xvfb and Mesa (on Debian: xvfb libgl1 libgl1-mesa-dri)"
	if os.Getenv("CI") != "" {
		t.Fatalf("%s: %v", advice, noDisplay)
	}
	t.Skipf("%s: %v", advice, noDisplay)
}

// Root is the top of the project.
var Root = sync.OnceValue(func() string {
	modFile, _ := exec.Command("go", "env", "GOMOD").Output() // without Go, the build says so
	return filepath.Dir(strings.TrimSpace(string(modFile)))
})

// guestProgram builds the program as a guest. All test packages share one
// copy, so that it is linked once.
var guestProgram = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	folder := filepath.Join(cache, "coverdisk-playtest", fmt.Sprintf("%.6x", sha256.Sum256([]byte(Root()))))
	if err := errors.Join(err, os.MkdirAll(folder, 0o755)); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Unlock()
	program := filepath.Join(folder, "guest.exe")
	return program, Build(program, ".", "-tags", "ebitenginevmguest")
})

// Build builds a package of the project, named from its top, into a program.
func Build(program, pkg string, flags ...string) error {
	build := exec.Command("go", append(append([]string{"build", "-ldflags=-s", "-o", program}, flags...), pkg)...)
	build.Dir, build.Env = Root(), append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}
