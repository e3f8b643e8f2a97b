// Package posttest does to a clean text what editors, mail and forums do, for
// the tests of every reader.
package posttest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

type damage struct {
	name string
	// fatal damage may be refused. The rest must not even be that.
	fatal bool
	do    func(lines []string, random *rand.Rand) []string
}

func each(change func(line string) string) func([]string, *rand.Rand) []string {
	return func(lines []string, _ *rand.Rand) []string {
		for i, line := range lines {
			lines[i] = change(line)
		}
		return lines
	}
}

func one(change func(line string) string) func([]string, *rand.Rand) []string {
	return func(lines []string, random *rand.Rand) []string {
		i := random.IntN(len(lines))
		lines[i] = change(lines[i])
		return lines
	}
}

func around(before, after string) func([]string, *rand.Rand) []string {
	return func(lines []string, _ *rand.Rand) []string {
		return strings.Split(before+strings.Join(lines, "\n")+after, "\n")
	}
}

// damages are in an order in which they can happen.
var damages = []damage{
	{"a note beside a line", true, one(func(line string) string { return line + "   <- look at this line here" })},
	{"a line of prose", true, func(lines []string, random *rand.Rand) []string {
		return slices.Insert(lines, random.IntN(len(lines)+1), "This part is tricky")
	}},
	{"a Latin-1 space", true, one(func(line string) string { return strings.Replace(line, " ", "\xa0", 1) })},
	{"a tab indent", false, each(func(line string) string { return "\t" + line })},
	{"double spacing", true, func(lines []string, _ *rand.Rand) []string {
		return strings.Split(strings.Join(lines, "\n\n"), "\n")
	}},
	{"a fence", false, around("```text\n", "\n```")},
	{"quoting", false, each(func(line string) string { return "> " + line })},
	{"tags", false, around("[code]", "[/code]")},
	{"a greeting", true, around("Hello, try this\n\n", "\n\nBest wishes")},
	{"quoting again", false, each(func(line string) string { return strings.TrimRight("> "+line, " ") })},
	{"one line's no-break spaces", false, one(func(line string) string { return strings.ReplaceAll(line, " ", "\u00a0") })},
	{"no-break spaces", false, each(func(line string) string { return strings.ReplaceAll(line, "  ", "\u00a0 ") })},
	{"a mark in mid-file", false, one(func(line string) string { return "\ufeff" + line })},
	{"trailing spaces", false, each(func(line string) string { return line + "  " })},
	{"blank lines around", false, around("\n\n", "\n\n")},
}

// Check puts a text through seeded mixes of damage. read must give the same
// result as for the clean text, or else an error if the damage excuses one.
func Check(t *testing.T, clean string, read func(data []byte) (string, error)) {
	t.Helper()
	want, err := read([]byte(clean))
	if err != nil {
		t.Fatalf("%v in\n%s", err, clean)
	}
	for seed := range uint64(200) {
		data, done, fatal := damaged(clean, rand.New(rand.NewPCG(seed, 0)))
		if got, err := read([]byte(data)); err != nil && !fatal || err == nil && got != want {
			t.Fatalf("seed %d, with %s: got %q, %v, want %q, from\n%s", seed, strings.Join(done, ", "), got, err, want, data)
		}
	}
}

func damaged(clean string, random *rand.Rand) (data string, done []string, fatal bool) {
	lines := strings.Split(strings.TrimSuffix(clean, "\n"), "\n")
	for _, d := range damages {
		if random.IntN(4) == 0 {
			lines, done, fatal = d.do(lines, random), append(done, d.name), fatal || d.fatal
		}
	}
	data = strings.Join(lines, []string{"\n", "\r\n", "\r"}[random.IntN(3)]) + []string{"", "\n", "\x1a"}[random.IntN(3)]
	if random.IntN(8) == 0 {
		data, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(data) // it replaces what it cannot encode
	}
	return data, done, fatal
}
