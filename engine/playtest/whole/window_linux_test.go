package whole

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"coverdisk/engine/input"
	"coverdisk/engine/playtest"
)

// These benchmarks open real windows, and read what they cost from /proc.

func build(b *testing.B, pkg string) string {
	playtest.NeedDisplay(b)
	program := filepath.Join(b.TempDir(), "program")
	if err := playtest.Build(program, pkg); err != nil {
		b.Fatal(err)
	}
	return program
}

// open returns once the first frame is on the screen, which the start of the
// second one shows.
func open(b *testing.B, program string, args ...string) (window *exec.Cmd, took time.Duration) {
	window = exec.Command(program, args...)
	window.Env = append(os.Environ(), "COVERDISK_HOME="+b.TempDir(), "COVERDISK_FRAME_TIMES=1")
	out, _ := window.StdoutPipe()
	start := time.Now()
	if err := window.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { shut(window) })
	frames := bufio.NewScanner(out)
	for range 2 {
		if !frames.Scan() {
			b.Fatal("the window never opened")
		}
	}
	go io.Copy(io.Discard, out)
	return window, time.Since(start)
}

func shut(window *exec.Cmd) {
	window.Process.Kill()
	window.Wait()
}

func BenchmarkFirstFrame(b *testing.B) {
	programs := []string{build(b, "."), build(b, "./engine/playtest/testdata/empty")}
	var times [2][]time.Duration
	for range 11 {
		for i, program := range programs {
			window, took := open(b, program)
			shut(window)
			times[i] = append(times[i], took)
		}
	}
	ours, empty := slices.Sorted(slices.Values(times[0]))[5], slices.Sorted(slices.Values(times[1]))[5]
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours.Seconds()*1000, "ms")
	b.ReportMetric(empty.Seconds()*1000, "ms-empty")
	b.ReportMetric(ours.Seconds()/empty.Seconds(), "times-empty")
}

func procField(b *testing.B, window *exec.Cmd, file, after string, index int) float64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", window.Process.Pid, file))
	_, rest, _ := strings.Cut(string(text), after)
	value, err := strconv.ParseFloat(strings.Fields(rest)[index], 64)
	if err != nil {
		b.Fatal(err)
	}
	return value
}

func BenchmarkPausedGame(b *testing.B) {
	if _, err := exec.LookPath("xdotool"); err != nil {
		b.Skip("install xdotool to press keys in a real window")
	}
	window, _ := open(b, build(b, "."))
	// From the desk through the title page, the help card and Okay to a shot.
	for _, key := range []string{"Return", "Return", "Return", "Return", "Return", "Escape"} {
		time.Sleep(time.Second)
		if output, err := exec.Command("xdotool", "mousemove", "800", "130", "key", key).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, output)
		}
	}
	time.Sleep(6 * time.Second) // for notices to go
	hundredths := func() float64 { return procField(b, window, "stat", ") ", 11) + procField(b, window, "stat", ") ", 12) }
	const seconds = 10
	before := hundredths()
	time.Sleep(seconds * time.Second)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((hundredths()-before)/seconds, "%-of-a-core")
	b.ReportMetric(procField(b, window, "status", "VmHWM:", 0)/1024, "MB-peak")
}

func BenchmarkDeskFrames(b *testing.B) {
	p := playtest.Start(b, input.Keyboard)
	ways := []input.Action{input.Right, input.Right, input.Down, input.Left, input.Left, input.Down, input.Right, input.Right, input.Right}
	p.MeasureFrames(b, 300*len(ways), func(frame int) {
		p.Hold(p.Control(input.Common, ways[frame/300]), frame%300 == 298)
	})
}
