package whole

import (
	"encoding/json"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"coverdisk/engine"
	"coverdisk/engine/files"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/job"
	"coverdisk/engine/playtest"
)

// gadgets remembers where labels were found, since reading the screen is slow.
var gadgets = map[[2]string]image.Point{}

// openStored has the program read one file of a player's folder, show it and save.
func openStored(t testing.TB, home, name string) *playtest.Rehearsal {
	game, way := readerOf(name)
	launch := engine.Launch{Game: game}
	if path.Dir(name) == "replays" {
		launch.File = filepath.Join(home, name)
	}
	r := rehearse(t, home, launch)
	for _, label := range way {
		key := [2]string{game.ID, label}
		if _, known := gadgets[key]; !known {
			gadgets[key] = gfx.Centre(r.Expect(label))
		}
		r.Click(gadgets[key])
		r.Settle()
	}
	r.Do(input.Down, input.Right)
	if r.Glance(); !strings.HasPrefix(r.Place().Scene, "*shell.") && game != theDesk {
		r.Do(input.Confirm) // the shared pages could lead to real files
	}
	r.Wait(120)
	r.Glance()
	r.Quit()
	return r
}

// damage opens a folder in which one file has other content. Unless the program
// can take that for sound, it must keep it and tell the player.
func damage(t testing.TB, stored tree, name, content string) {
	home, err := os.MkdirTemp("", "home")
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(home)
	for other, sound := range stored {
		if strings.HasPrefix(name, path.Dir(other)+"/") || strings.HasPrefix(other, path.Dir(name)+"/") {
			writeFile(t, filepath.Join(home, other), []byte(sound))
		}
	}
	writeFile(t, filepath.Join(home, name), []byte(content))
	r := openStored(t, home, name)

	after := filesIn(t, home)
	aside, setAside := after[name+".damaged-1"]
	told := strings.Contains(fmt.Sprint(r.Told), path.Base(name))
	stillThere := after[name] == content
	switch {
	case setAside && !told:
		t.Error("the file was set aside without a word")
	case setAside && aside != content:
		t.Errorf("what was set aside is %.200q", aside)
	case !json.Valid([]byte(content)) && !setAside && !stillThere && !isBareLevel(name, content):
		t.Errorf("the damaged file is lost, and holds %.200q", after[name])
	}
}

// isBareLevel is the one stored file that may be no JSON: a number in gc.data.
func isBareLevel(name, content string) bool {
	return path.Base(name) == "gc.data" && strings.Trim(content, "+0123456789 \t\r\n\x1a") == ""
}

var (
	// jsonValue finds the numbers, the truths and the strings that are no names of fields.
	jsonValue   = regexp.MustCompile(`(?m)(?:^\s*|": )(-?\d+|true|false|"(?:[^"\\]|\\.)*")(?:,?$)`)
	wrongNumber = []string{"-1", "0", "3", "99", "4000000000", "9223372036854775807", "-9223372036854775808", "null"}
	wrongString = []string{`""`, `"x"`, `"../../x"`, `"-1 99999999999999999999 \u0000\u202e"`, `"uuuuuuuuuuuuuuuuuuuu"`, "null"}
)

// mishaps are a file cut short, with bytes garbled, and with each value in turn
// made wrong: the last still parse, so they reach the games.
func mishaps(sound string, random *rand.Rand) (cut, garbled, wrong []string) {
	cut = []string{"", sound[:len(sound)-2]}
	garbled = []string{strings.Repeat("\x00", len(sound))}
	for range 15 {
		cut = append(cut, sound[:random.IntN(len(sound))])
		bytes := []byte(sound)
		for range 1 + random.IntN(3) {
			bytes[random.IntN(len(bytes))] ^= 1 << random.IntN(8)
		}
		garbled = append(garbled, string(bytes))
	}
	if !json.Valid([]byte(sound)) {
		return cut, garbled, nil
	}
	for _, empty := range []string{"null", "{}", "[]", "[null]"} {
		wrong = append(wrong, `{"version": 1, "data": `+empty+"}")
	}
	places := jsonValue.FindAllStringSubmatchIndex(sound, -1)
	random.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	for _, at := range places[:min(len(places), 24)] {
		instead := wrongNumber
		if value := sound[at[2]:at[3]]; value[0] == '"' {
			instead = append(slices.Clone(wrongString), value[:max(len(value)/2, 1)]+`"`)
		}
		for _, value := range instead {
			wrong = append(wrong, sound[:at[2]]+value+sound[at[3]:])
		}
	}
	return cut, garbled, wrong
}

// learnWays opens each file while it is sound, which a damaged one's gadgets need.
func learnWays(t testing.TB, stored tree) {
	for name, sound := range stored {
		if game, way := readerOf(name); len(way) > 0 && gadgets[[2]string{game.ID, way[len(way)-1]}] == (image.Point{}) {
			damage(t, stored, name, sound)
		}
	}
}

func TestEveryStoredFileCutShortOrGarbled(t *testing.T) {
	stored, random := latestRelease(), rand.New(rand.NewPCG(firstSeed, 0))
	learnWays(t, stored)
	tried := 0
	for _, name := range stored.names() {
		cut, garbled, wrong := mishaps(stored[name], random)
		for kind, contents := range [][]string{cut, garbled, wrong} {
			if !soaking && len(contents) > 0 {
				contents = contents[random.IntN(len(contents)):][:1]
			}
			for _, content := range contents {
				if tried++; !t.Run(name+"/"+[]string{"cut", "garbled", "wrong"}[kind], func(t *testing.T) { damage(t, stored, name, content) }) {
					t.Logf("that was with %.1500q", content)
				}
			}
		}
	}
	t.Logf("%d files were damaged in %d ways in all", len(stored), tried)
}

// FuzzSaves gives the games' own code whatever is still JSON. The rest is for store's FuzzLoad.
func FuzzSaves(f *testing.F) {
	stored := latestRelease()
	names := slices.DeleteFunc(stored.names(), func(name string) bool {
		return !json.Valid([]byte(stored[name])) || path.Dir(name) == "replays"
	})
	for _, name := range names {
		f.Add(name, stored[name])
	}
	f.Fuzz(func(t *testing.T, name, content string) {
		if slices.Contains(names, name) && json.Valid([]byte(content)) {
			learnWays(t, stored)
			damage(t, stored, name, content)
		}
	})
}

// FuzzReplays plays a replay through its game's rules, and shows one that they accept.
func FuzzReplays(f *testing.F) {
	for name, content := range latestRelease() {
		if path.Dir(name) == "replays" {
			f.Add(content)
		}
	}
	kind := program.Files[slices.IndexFunc(program.Files, func(kind engine.FileKind) bool { return kind.Name == "replay" })]
	f.Fuzz(func(t *testing.T, content string) {
		if _, err := kind.Read(job.Unwatched(), files.File{Data: []byte(content)}); err == nil {
			damage(t, nil, "replays/fuzzed.replay", content)
		}
	})
}
