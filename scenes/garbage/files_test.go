package garbage

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"coverdisk/engine/store"
	"coverdisk/scenes/garbage/solver"
)

func TestSolvePrintsALineALevel(t *testing.T) {
	file := []byte(others + "\n#####\n#$@.#\n#####\n")
	seconds := regexp.MustCompile(`\d+\.\d{3}`)
	for _, c := range []struct {
		level      int
		out, cause string
	}{
		{0, "1\tsolved\ts\tR\ncoverdisk: not tried: level 2 (line 9): it has 2 players\n3\tsolved\ts\tRR\n4\tunsolvable\ts\t\n", ""},
		{3, "3\tsolved\ts\tRR\n", ""},
		{2, "", "it has 2 players"},
		{5, "", "there is no level 5"},
	} {
		var out strings.Builder
		err := solveFile(&out, &out, file, c.level, time.Minute, solver.Options{})
		if got := seconds.ReplaceAllString(out.String(), "s"); got != c.out || (err == nil) != (c.cause == "") || err != nil && !strings.Contains(err.Error(), c.cause) {
			t.Errorf("level %d gives %q and %v", c.level, got, err)
		}
	}
	var out strings.Builder
	if solveFile(&out, &out, []byte(vast(1)), 0, time.Millisecond, solver.Options{}); !strings.HasPrefix(out.String(), "1\ttimeout\t") {
		t.Errorf("got %q", &out)
	}
}

func TestSolveSaysAsideThatItRanOutOfMemory(t *testing.T) {
	var out, aside strings.Builder
	crowded := "24#\n#@21-#\n" + strings.Repeat("#-10($.)-#\n#-10(.$)-#\n", 4) + "#22-#\n24#\n"
	solveFile(&out, &aside, []byte(crowded), 1, time.Minute, solver.Options{Memory: 1})
	if !strings.HasPrefix(out.String(), "1\ttimeout\t") || !strings.Contains(aside.String(), "level 1: the search ran out of memory") {
		t.Errorf("got %q and %q", &out, &aside)
	}
}

func TestWhatCanBePasted(t *testing.T) {
	for text, moves := range map[string]int{"rRU\n": 3, "2(ud)\r\n3R": 7, "Solution: lU": 2, "Solution/Moves\nlU\nr": 3, "": -1, "hello": -1} {
		got, err := readPasted(store.Open(""), text)
		if (err != nil) != (moves < 0) || err == nil && len(got.moves) != moves {
			t.Errorf("%q gives %v, %v", text, got.moves, err)
		}
	}
}
