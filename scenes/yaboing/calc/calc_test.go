package calc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// run enters words. A number above 9 comes as a Mystery.
func run(words string) (s Stack, effect Effect) {
	named := map[string]Token{"+": Plus, "-": Minus, "*": Times, "/": Divide, "POP": Pop, "SWAP": Swap}
	for word := range strings.FieldsSeq(words) {
		n, err := strconv.ParseUint(word, 10, 32)
		token := Token(min(n, uint64(Mystery)))
		if err != nil {
			token = named[word]
		}
		s, effect = s.Enter(token, uint32(n))
	}
	return s, effect
}

func TestTheCalculatorKeepsTheOriginalsRules(t *testing.T) {
	for words, want := range map[string]struct {
		stack  string
		effect Effect
	}{
		"1 2 3 4":            {"[1 2 3 4]", Plain},
		"1 2 3 4 57":         {"[2 3 4 57]", Dropped},
		"9 4 -":              {"[5]", Plain},
		"4 9 -":              {"[0]", Floored},
		"1 7 2 /":            {"[1 3]", Plain},
		"6 7 * 3 +":          {"[45]", Plain},
		"5 *":                {"[5]", Nothing},
		"5 SWAP":             {"[5]", Nothing},
		"0 /":                {"[0]", Nothing},
		"POP":                {"[]", Nothing},
		"5 POP":              {"[]", Plain},
		"1 2 3 SWAP":         {"[1 3 2]", Plain},
		"8 7 6 0 /":          {"[]", ByZero},
		"65535 65537 *":      {"[4294967295]", Plain},
		"4294967295 3 +":     {"[2]", Overflow},
		"65536 65536 *":      {"[0]", Overflow},
		"3000000000 2 * 1 +": {"[1705032705]", Plain},
	} {
		s, effect := run(words)
		var values []uint32
		for _, entry := range s.Entries() {
			values = append(values, entry.Value)
		}
		if got := fmt.Sprint(values); got != want.stack || effect != want.effect {
			t.Errorf("%s: got %s with effect %d, want %v", words, got, effect, want)
		}
	}
}

func TestTheSumReadsAsItWasWorkedOut(t *testing.T) {
	for words, want := range map[string]string{
		"":                  "",
		"6 7 * 55 *":        "6 × 7 × 55",
		"6 7 + 5 *":         "(6 + 7) × 5",
		"9 5 2 - -":         "9 − (5 − 2)",
		"99 2 3 * /":        "99 ÷ (2 × 3)",
		"3 7 2 / *":         "3 × (7 ÷ 2)",
		"65536 65537 * 2 *": "wrapped(65536 × 65537) × 2",
	} {
		if s, _ := run(words); s.Top().Sum != want {
			t.Errorf("%s: got %q, want %q", words, s.Top().Sum, want)
		}
	}
}

func TestTheToolsOfTargets(t *testing.T) {
	for _, c := range []struct {
		given  []uint32
		token  Token
		want   []uint32
		effect Effect
	}{
		{[]uint32{7}, Dup, []uint32{7, 7}, Plain},
		{nil, Dup, nil, Nothing},
		{[]uint32{3, 12}, Square, []uint32{3, 144}, Plain},
		{[]uint32{65537}, Square, []uint32{131073}, Overflow},
		{[]uint32{19, 88}, Join, []uint32{1988}, Plain},
		{[]uint32{68, 0}, Join, []uint32{680}, Plain},
		{[]uint32{1, 10}, Join, []uint32{110}, Plain},
		{[]uint32{429496729, 6}, Join, []uint32{0}, Overflow},
		{[]uint32{1988}, Split, []uint32{1, 988}, Plain},
		{[]uint32{105}, Split, []uint32{1, 5}, Plain},
		{[]uint32{1, 2, 3, 45}, Split, []uint32{2, 3, 4, 5}, Dropped},
		{[]uint32{9}, Split, []uint32{9}, Nothing},
		{[]uint32{9}, Equals, []uint32{9}, Plain},
	} {
		after, effect := Of(c.given...).Enter(c.token, 0)
		if effect != c.effect || !slices.EqualFunc(after.Entries(), c.want, func(e Entry, want uint32) bool { return e.Value == want }) {
			t.Errorf("%v %v gives %v, with effect %d", c.given, c.token, after.Entries(), effect)
		}
	}
}
