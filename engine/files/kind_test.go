package files

import "testing"

func TestContentSettlesAFilesKindAndTheOpenGameSettlesDoubt(t *testing.T) {
	kind := func(name string, likeness map[string]Likeness) Kind[string] {
		return Kind[string]{Name: name, Sniff: func(head []byte) Likeness { return likeness[string(head)] }}
	}
	kinds := Kinds[string]{
		kind("pattern", map[string]Likeness{"XXX": Possible, "x = 3": Certain}),
		kind("maze", map[string]Likeness{"XXX": Likely}),
	}
	for _, test := range []struct{ head, as, open, want string }{
		{"XXX", "", "", "maze"}, {"XXX", "", "pattern", "pattern"}, {"XXX", "pattern", "maze", "pattern"},
		{"x = 3", "", "maze", "pattern"}, {"???", "", "maze", "maze"}, {"???", "", "", ""},
	} {
		if got, _ := kinds.identify([]byte(test.head), test.as, []string{test.open}); got.Name != test.want {
			t.Errorf("%q as %q is taken for %q, want %q", test.head, test.as, got.Name, test.want)
		}
	}
}
