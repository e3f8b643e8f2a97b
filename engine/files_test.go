package engine

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"coverdisk/engine/files"
	"coverdisk/engine/job"
)

func TestAFileNamedWithAGameNeverOpensAnother(t *testing.T) {
	kind := func(name string, shows *Game) []FileKind {
		return []FileKind{{
			Name: name, Limit: 99, Expects: "it says " + name,
			Sniff: func(head []byte) files.Likeness {
				return map[string]files.Likeness{name: files.Certain}[string(head)]
			},
			Read: func(_ job.Work, file files.File) (*Document, error) {
				if string(file.Data) != name {
					return nil, errors.New("line 1: wrong")
				}
				return &Document{Shows: shows}, nil
			},
		}}
	}
	maze, life, sheep := &Game{Files: kind("maze", nil)}, &Game{Files: kind("pattern", nil)}, &Game{ID: "sheep", Title: "Sheep"}
	c := &Collection{Games: []*Game{maze, life, sheep}, Files: kind("replay", sheep)}
	for _, test := range []struct {
		game             *Game
		content, refusal string
	}{
		{maze, "maze", ""}, {sheep, "replay", ""},
		{maze, "pattern", "line 1: wrong. In such a file, it says maze"},
		{maze, "replay", "this is no file for"}, {sheep, "maze", `no file for Sheep: leave out "sheep"`},
	} {
		path := filepath.Join(t.TempDir(), "file")
		os.WriteFile(path, []byte(test.content), 0o600)
		_, err := c.ReadFileFor(job.Unwatched(), path, test.game)
		if (err == nil) != (test.refusal == "") || err != nil && !strings.Contains(err.Error(), test.refusal) {
			t.Errorf("%s: got %v, want %q", test.content, err, test.refusal)
		}
	}
}
