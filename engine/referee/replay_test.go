package referee

import (
	"reflect"
	"strings"
	"testing"
)

var sample = &Replay{Rules: 1, Setup: Setup{Mode: "tour", Game: "sheep", Seed: 1<<64 - 1, Options: map[string]string{"opponent": "pup"}, Level: "a\nb"}, Moves: Moves{"A1", "B2"}}

func TestAReplayComesBackWhole(t *testing.T) {
	windows := "\xef\xbb\xbf\r\n" + strings.ReplaceAll(string(sample.Encode()), "\n", "\r\n")
	for _, data := range [][]byte{sample.Encode(), []byte(windows)} {
		if got, err := Decode(data); err != nil || !Sniff(data) || !reflect.DeepEqual(got, sample) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestABadReplayNamesTheCause(t *testing.T) {
	for data, want := range map[string]string{
		"{\n\"coverdisk-replay\": 1,\n\"ga":   "line 3",
		`{"coverdisk-replay": 3, "moves": 5}`: "newer",
		`{"coverdisk-replay": 1, "moves": 5}`: "damaged",
		`{"game": "sheep"}`:                   "not a Coverdisk replay",
	} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", data, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := Decode(data); err == nil {
			if again, err := Decode(r.Encode()); err != nil || string(again.Encode()) != string(r.Encode()) {
				t.Errorf("%+v came back as %+v, %v", r, again, err)
			}
		}
	})
}
