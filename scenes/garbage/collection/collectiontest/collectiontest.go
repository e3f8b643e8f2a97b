// Package collectiontest reads other people's levels for tests and benchmarks.
// They are not ours to ship, so they are read where Debian installs them.
package collectiontest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coverdisk/scenes/garbage/collection"
)

// installed is where cavepacker-data puts its levels, one to a file.
const installed = "/usr/share/games/cavepacker/maps"

// Installed gives the levels of the files that match a pattern, each with its
// file's name for a title. Outside CI, it skips the test if there are none.
func Installed(t testing.TB, pattern string) (levels []collection.Level) {
	names, _ := filepath.Glob(filepath.Join(installed, pattern))
	if len(names) == 0 && os.Getenv("CI") != "" {
		t.Fatal("Debian's cavepacker-data is not installed")
	} else if len(names) == 0 {
		t.Skip("these levels come from Debian's cavepacker-data, which is not installed")
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		// Most have a solution in a file beside them.
		solution, _ := os.ReadFile(strings.TrimSuffix(name, ".sok") + ".sol")
		c, err := collection.Read(fmt.Appendf(data, "\nSolution: %s", solution))
		if err != nil {
			t.Logf("%s is left out: %v", filepath.Base(name), err)
			continue
		}
		c.Levels[0].Title = filepath.Base(name)
		levels = append(levels, c.Levels[0])
	}
	return levels
}
