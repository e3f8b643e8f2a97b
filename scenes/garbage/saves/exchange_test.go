package saves

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

const (
	room     = "######\n#@$ .#\n#    #\n######\n"
	corridor = "#####\n#.$@#\n#####\n"
)

func pair(t *testing.T) *Set {
	set, err := ReadSet("Pair", []byte(room+"Title: Room\nSolution: RR\n\n"+corridor+"Title: Corridor\n"))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestWhatAnImportBrings(t *testing.T) {
	set := pair(t)
	for name, c := range map[string]struct{ file, want string }{
		"titled runs, one of them a saved game": {
			"Room\r\n\r\n" + strings.ReplaceAll(room, "\n", "\r\n") + "\r\nSolution/Moves 4/2\r\nduR\r\nR\r\n\r\nSolution 6/2\r\nduduRR\r\n\r\nSnapshot\r\nd*u\r\n",
			"duRR  1",
		},
		"another margin and title": {"  #####\n  #.$@#\n  #####\nTitle: Mine\nSolution: l\n", " L 0"},
		"runs under any name":      {"Mine\n\n" + room + "\nBy hand\nduRR\n\n" + corridor + "\nOptimised\nlL\n", "duRR L 0"},
		"a .sol file":              {"\ufeffdu2r\r\n", "duRR  0"},
		"for another level":        {"Solution:\nL", " L 0"},
		"solving by chance":        {"lll", "solve no level"},
		"levels alone":             {room, "no moves that solve one"},
		"a letter":                 {"Dear all", "neither levels nor moves"},
		"empty":                    {"", "neither levels nor moves"},
	} {
		found, err := ReadImport(t.Context(), "file", []byte(c.file), set, 0)
		got := fmt.Sprintf("%s %s %d", found.Records[set.Keys[0]].Best(), found.Records[set.Keys[1]].Best(), found.Unfit)
		if err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAnExportBringsBackThePlayersOwnSolutionsOnly(t *testing.T) {
	set := pair(t)
	own := Own("duduRR")
	file := set.Export(Records{set.Keys[0]: own.With(Record{Shortened: "RR"}), set.Keys[1]: {WithHints: "L"}})
	found, err := ReadImport(t.Context(), "", file, set, 0)
	if err != nil || !maps.Equal(found.Records, Records{set.Keys[0]: own}) || found.Set.ID != set.ID || found.Set.Levels[1].Title != "Corridor" {
		t.Errorf("got %+v, %v from\n%s", found, err, file)
	}
	if set.Levels[0].Solution().String() != "RR" {
		t.Error("the set has lost its par")
	}
}
