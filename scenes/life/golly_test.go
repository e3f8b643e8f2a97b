package life

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"coverdisk/engine/playtest"
	"coverdisk/scenes/life/lifetest"
)

// A race is a pattern, Golly's better algorithm for it and a distance.
type race struct {
	pattern, algorithm string
	generations        uint64
}

// races are Golly's HashLife folder, and the ten largest files of its Life folder that
// can keep it busy. Each runs to the first power of two that took bgolly a second.
// The Turing machine levels off just short of that, and wolfram22 takes no time at any length.
var races = []race{
	{"HashLife/broken-lines.mc", "HashLife", 1 << 21},
	{"HashLife/catacryst.mc", "HashLife", 1 << 25},
	{"HashLife/demonoid-c512-hashlife-friendly.mc.gz", "HashLife", 1 << 18},
	{"HashLife/gotts-dots.mc", "HashLife", 1 << 25},
	{"HashLife/hashlife-oddity1.mc", "HashLife", 1 << 13},
	{"HashLife/hashlife-oddity2.mc", "HashLife", 1 << 14},
	{"HashLife/hexadecimal.mc.gz", "HashLife", 1 << 16},
	{"HashLife/jagged.mc", "HashLife", 1 << 21},
	{"HashLife/jagged2.mc", "HashLife", 1 << 18},
	{"HashLife/linear-propagator-p237228340.mc.gz", "HashLife", 1 << 22},
	{"HashLife/loafer-gun-p8388608-linear.mc.gz", "HashLife", 1 << 19},
	{"HashLife/logarithmic-width.mc", "HashLife", 1 << 25},
	{"HashLife/metacatacryst.mc", "HashLife", 1 << 27},
	{"HashLife/metapixel-galaxy.mc.gz", "HashLife", 1 << 26},
	{"HashLife/metapixel-p216-gun.mc.gz", "HashLife", 1 << 16},
	{"HashLife/metapixel-parity64.mc.gz", "HashLife", 1 << 20},
	{"HashLife/mosquito5.mc", "HashLife", 1 << 14},
	{"HashLife/nick-gotts-1.mc", "HashLife", 1 << 18},
	{"HashLife/nick-gotts-2.mc", "HashLife", 1 << 22},
	{"HashLife/puzzle.mc", "HashLife", 1 << 13},
	{"HashLife/ruler.mc", "HashLife", 1 << 42},
	{"HashLife/totalperiodic.mc", "HashLife", 1 << 20},
	{"HashLife/triple-Snark-wick-extruder.rle.gz", "HashLife", 1 << 13},
	{"HashLife/unlimited-novelty.mc", "HashLife", 1 << 15},
	{"HashLife/wedge-grow.mc", "HashLife", 1 << 27},
	{"HashLife/wolfram22.mc", "HashLife", 1 << 60},

	{"Life/Oscillators/DRH-oscillators.rle", "HashLife", 1 << 17},
	{"Life/Signal-Circuitry/high-bandwidth-telegraph.rle.gz", "QuickLife", 1 << 11},
	{"Life/Signal-Circuitry/Turing-Machine-3-state.rle", "HashLife", 1 << 23},
	{"Life/Guns/7-in-a-row-Cordership-V-gun.rle", "QuickLife", 1 << 15},
	{"Life/Miscellaneous/Cambrian-Explosion.rle", "HashLife", 1 << 26},
	{"Life/Signal-Circuitry/traffic-lights-extruder.rle", "HashLife", 1 << 23},
	{"Life/Miscellaneous/wicks-DRH-2002.rle", "QuickLife", 1 << 17},
	{"Life/Signal-Circuitry/constructor-memory-loop.rle", "HashLife", 1 << 18},
	{"Life/Signal-Circuitry/constructor-memory-tape.rle", "QuickLife", 1 << 17},
	{"Life/Rakes/c4-sideways-rake.rle", "HashLife", 1 << 18},
}

var soupRaces = []race{{"soup-1024", "QuickLife", 16384}, {"soup-2048", "QuickLife", 1024}}

// generalRaces are one for each family on the general engine.
var generalRaces = []race{
	{"WireWorld/primes.mc", "RuleLoader", 1 << 22},
	{"Loops/Evoloop.rle", "RuleLoader", 1 << 14},
	{"soup-512 345/2/4", "Generations", 1024},
	{"soup-1024 B2/S34H", "HashLife", 1 << 14},
	{"soup-1024 B3/S2-i34q", "HashLife", 1 << 14},
	{"Generations/Lava.mcl", "Generations", 2048},
}

// A lap is the best of a program's runs.
type lap struct {
	seconds, busy, megabytes float64 // busy is processor time
	population               string
}

func (l lap) String() string {
	return fmt.Sprintf("%.2f s (%.2f) %3.0f MB", l.seconds, l.busy, l.megabytes)
}

// run times a whole process. GNU time reads its peak memory: the figure that Go
// could give counts the memory of this process too.
func (l *lap) run(b *testing.B, cores int, command ...string) {
	var peak strings.Builder
	process := exec.Command("/usr/bin/time", append([]string{"-f", "%M"}, command...)...)
	process.Env, process.Stderr = append(os.Environ(), fmt.Sprint("GOMAXPROCS=", cores)), &peak
	began := time.Now()
	out, err := process.Output()
	if seconds := time.Since(began).Seconds(); l.seconds == 0 || seconds < l.seconds {
		l.seconds = seconds
	}
	var kilobytes float64
	if _, unread := fmt.Sscan(lifetest.LastNumber([]byte(peak.String())), &kilobytes); err != nil || unread != nil {
		b.Fatalf("%v: %v\n%s", command, err, &peak)
	}
	if busy := (process.ProcessState.UserTime() + process.ProcessState.SystemTime()).Seconds(); l.busy == 0 || busy < l.busy {
		l.busy = busy
	}
	l.megabytes, l.population = max(l.megabytes, kilobytes/1024), lifetest.LastNumber(out)
}

// runTwice lets each program follow itself, since fresh memory comes sooner after one that has just freed the like.
func (l *lap) runTwice(b *testing.B, cores int, command ...string) {
	l.run(b, cores, command...)
	l.run(b, cores, command...)
}

// BenchmarkAgainstGolly runs bgolly, and evolve on one core and on two.
func BenchmarkAgainstGolly(b *testing.B) {
	program := buildForRaces(b)
	b.Run("patterns", func(b *testing.B) { runRaces(b, program, races) })
	b.Run("soups", func(b *testing.B) { runRaces(b, program, soupRaces) })
	b.Run("portable", func(b *testing.B) { runRaces(b, buildForRaces(b, "-tags=purego"), soupRaces) })
}

// BenchmarkGeneralAgainstGolly is the same for the general engine.
func BenchmarkGeneralAgainstGolly(b *testing.B) { runRaces(b, buildForRaces(b), generalRaces) }

func buildForRaces(b *testing.B, flags ...string) (program string) {
	lifetest.NeedGolly(b)
	if _, err := os.Stat("/usr/bin/time"); err != nil {
		b.Skip("needs Debian's time package")
	}
	program = filepath.Join(b.TempDir(), "coverdisk")
	if err := playtest.Build(program, ".", flags...); err != nil {
		b.Fatal(err)
	}
	return program
}

// file finds the pattern, or writes the soup.
func (r race) file(b *testing.B) string {
	var side int64
	if _, err := fmt.Sscanf(r.pattern, "soup-%d", &side); err != nil {
		return filepath.Join(lifetest.GollyPatterns, r.pattern)
	}
	path, soup := filepath.Join(b.TempDir(), "soup.rle"), soupFile(side, 50)
	if _, rule, ok := strings.Cut(r.pattern, " "); ok {
		soup = strings.Replace(soup, "B3/S23", rule, 1)
	}
	if err := os.WriteFile(path, []byte(soup), 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

// runRaces prints a line for each race, since a benchmark's log is cut short.
func runRaces(b *testing.B, program string, races []race) {
	var idle lap
	idle.run(b, 1, program, "--version")
	fmt.Printf("Start-up takes %v. Processor time is in brackets.\n", idle)
	fmt.Printf("%-40s%-22s%-22s%-22s%s\n", "", "bgolly", "one core", "two cores", "times as fast; memory beyond start-up")
	var oneCore, twoCores []float64
	for _, r := range races {
		path, n := r.file(b), fmt.Sprint(r.generations)
		var golly, one, two lap
		golly.runTwice(b, 1, "bgolly", "-a", r.algorithm, "-s", lifetest.GollyRules+"/", "-M", "2000", "-m", n, "-i", n, path)
		one.runTwice(b, 1, program, "evolve", path, "--generations", n, "--memory", "2000")
		two.runTwice(b, 2, program, "evolve", path, "--generations", n, "--memory", "2000")
		if one.population != golly.population || two.population != golly.population {
			b.Errorf("%s: populations of %s and %s, where Golly has %s", r.pattern, one.population, two.population, golly.population)
		}
		memory := max(one.megabytes, two.megabytes) - idle.megabytes
		fmt.Printf("%-40s%-22v%-22v%-22v%.1f, %.1f; %.2f", filepath.Base(r.pattern), golly, one, two,
			golly.seconds/one.seconds, golly.seconds/two.seconds, memory/golly.megabytes)
		if r.algorithm == "QuickLife" && !strings.HasPrefix(r.pattern, "soup") {
			// QuickLife remembers nothing, so the like measure of memory is HashLife's.
			var hashed lap
			hashed.run(b, 1, "bgolly", "-a", "HashLife", "-M", "2000", "-m", n, "-i", n, path)
			fmt.Printf(" (%.2f of HashLife's)", memory/hashed.megabytes)
		}
		fmt.Println()
		oneCore, twoCores = append(oneCore, golly.seconds/one.seconds), append(twoCores, golly.seconds/two.seconds)
	}
	b.ReportMetric(geometricMean(oneCore), "times-on-one-core")
	b.ReportMetric(geometricMean(twoCores), "times-on-two-cores")
}

func geometricMean(ratios []float64) float64 {
	product := 1.0
	for _, ratio := range ratios {
		product *= ratio
	}
	return math.Pow(product, 1/float64(len(ratios)))
}
