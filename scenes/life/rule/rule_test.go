package rule

import (
	"strings"
	"testing"
)

func TestEverySpellingReads(t *testing.T) {
	for text, want := range map[string]string{
		"B3/S23": "B3/S23", "b3s23": "B3/S23", "S23/B3": "B3/S23", "23/3": "B3/S23", " b3 / s32 ": "B3/S23",
		"/2": "B2/S", "B2/S": "B2/S", "B234": "B234/S", "Life": "B3/S23", "day & night": "B3678/S34678",
		"B3/S23:T72,48": "B3/S23:T72,48", "b3/s23:t0,68": "B3/S23:T0,68", "Life:T30": "B3/S23:T30,30",
		"LifeHistory:T31,20": "B3/S23:T31,20", "B3/S023:T0,0": "B3/S023",
	} {
		if got, err := Parse(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v, want %s", text, got, err, want)
		}
	}
}

func TestOtherRulesAreRefusedByNameAndCause(t *testing.T) {
	for text, cause := range map[string]string{
		"B013568/S01": "B0", "345/2/4": "two states", "B2/S/C3": "two states", "B2/S34H": "hexagonal",
		"B2/S013V": "von Neumann", "B2-a/S12": "where the neighbours", "R5,C0,M1,S34..58,B34..45,NM": "larger",
		"WireWorld": "two-state", "B39/S23": "eight", "B3/S23:P30,20": "bounded plane", "Life:K40*,20": "Klein",
		"Life:S30": "sphere", "Life:C40,20": "cross-surface", "Life:T30+7,20": "shifted",
		"Life:T99999999999999999999,1": "at most", "": "two-state",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), text) {
			t.Errorf("%q: got %v, want its name and %q", text, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"B3/S23", "23/36:T5,0", "LifeHistory:K4*,2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := Parse(text); err == nil {
			if again, err := Parse(r.String()); err != nil || again != r {
				t.Errorf("%q became %v, then %v, %v", text, r, again, err)
			}
		}
	})
}
