package store

import (
	"io/fs"
	"os"
	"testing"
	"time"
)

func TestARenameThatIsHeldUpIsTriedAgain(t *testing.T) {
	for name, c := range map[string]struct {
		cause       error
		lasts, most time.Duration
		fails       bool
	}{
		"a scanner has the draft":  {sharingViolation, 300 * time.Millisecond, time.Second, false},
		"a scanner has the target": {accessDenied, time.Second, 2 * time.Second, false},
		"it is never let go":       {accessDenied, time.Hour, 3 * time.Second, true},
		"another fault":            {fs.ErrNotExist, time.Hour, 0, true},
	} {
		var waited time.Duration
		err := whileHeldUp(func() error {
			if waited < c.lasts {
				return &os.LinkError{Op: "rename", Err: c.cause}
			}
			return nil
		}, func(pause time.Duration) { waited += pause })
		if (err != nil) != c.fails || waited > c.most {
			t.Errorf("%s: %v after %v", name, err, waited)
		}
	}
}
