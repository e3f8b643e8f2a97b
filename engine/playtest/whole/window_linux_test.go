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

	"coverdisk/engine/playtest"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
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
func open(b *testing.B, program, home string) (window *exec.Cmd, took time.Duration) {
	window = exec.Command(program)
	window.Env = append(os.Environ(), "COVERDISK_HOME="+home, "COVERDISK_FRAME_TIMES=1")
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

// tenYears is a folder with 3,650 daily scores in each game, as an earlier release kept them.
func tenYears(b *testing.B) string {
	home := store.Open(b.TempDir())
	for _, game := range games {
		scores := store.Scores{}
		for day := range 3650 {
			scores.Add("daily-"+daysAgo(day), store.Score{Name: store.Nameless, Profile: 1, Value: 7, Date: daysAgo(day), Replay: "gone.replay"}, false)
		}
		store.ScoresFile(game.ID).Save(home, scores)
	}
	home.Flush()
	return home.Path(".")
}

func BenchmarkFirstFrame(b *testing.B) {
	ours, empty := build(b, "."), build(b, "./engine/playtest/testdata/empty")
	archived := store.Open(tenYears(b))
	for _, game := range games {
		referee.ArchiveDailies(archived, game.ID)
	}
	archived.Flush()
	times := map[string][]time.Duration{}
	for range 11 {
		for _, run := range [][3]string{
			{"ms-empty", empty, b.TempDir()}, {"ms", ours, b.TempDir()}, {"ms-ten-years", ours, archived.Path(".")}, {"ms-ten-years-upgrading", ours, tenYears(b)},
		} {
			window, took := open(b, run[1], run[2])
			shut(window)
			times[run[0]] = append(times[run[0]], took)
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, took := range times {
		b.ReportMetric(slices.Sorted(slices.Values(took))[len(took)/2].Seconds()*1000, name)
	}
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

// BenchmarkMemory compares a window in which everything has been visited with an empty one.
func BenchmarkMemory(b *testing.B) {
	megabytes := func(window *exec.Cmd, field string) float64 { return procField(b, window, "status", field, 0) / 1024 }
	empty, _ := open(b, build(b, "./engine/playtest/testdata/empty"), b.TempDir())
	time.Sleep(3 * time.Second)
	bare := megabytes(empty, "VmRSS:")
	shut(empty)

	window := exec.Command(build(b, "./engine/playtest/testdata/tourist"))
	window.Env, window.Stderr = append(os.Environ(), "COVERDISK_HOME="+b.TempDir()), os.Stderr
	out, _ := window.StdoutPipe()
	if err := window.Start(); err != nil {
		b.Fatal(err)
	}
	defer shut(window)
	for lines := bufio.NewScanner(out); lines.Scan() && lines.Text() != "back"; {
		b.Logf("%s: %.0f MB more", lines.Text(), megabytes(window, "VmRSS:")-bare)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(bare, "MB-empty")
	b.ReportMetric(megabytes(window, "VmRSS:")-bare, "MB-more-afterwards")
	b.ReportMetric(megabytes(window, "VmHWM:")-bare, "MB-more-at-most")
}

func BenchmarkPausedGame(b *testing.B) {
	if _, err := exec.LookPath("xdotool"); err != nil {
		b.Skip("install xdotool to press keys in a real window")
	}
	window, _ := open(b, build(b, "."), b.TempDir())
	// From the boot and the desk through the title page, the help card and Okay to a shot.
	for _, key := range []string{"Return", "Return", "Return", "Return", "Return", "Return", "Escape"} {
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
