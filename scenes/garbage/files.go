package garbage

import (
	"fmt"
	"path/filepath"
	"strings"

	"coverdisk/engine"
	"coverdisk/engine/files"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
)

var levelFiles = engine.FileKind{
	Name: "levels", Limit: collection.MaxBytes, Expects: collection.Symbols,
	Sniff: func(head []byte) files.Likeness {
		if collection.Sniff(head) {
			return files.Likely
		}
		return files.Unlike
	},
	Read: func(_ job.Work, file files.File) (*engine.Document, error) {
		set, err := saves.ReadSet(strings.TrimSuffix(file.Name, filepath.Ext(file.Name)), file.Data)
		if err != nil {
			return nil, err
		}
		summary := fmt.Sprintf("%s, %q", ui.Count(set.Playable(), "Sokoban level", "Sokoban levels"), set.Title)
		if set.Author != "" {
			summary += " by " + set.Author
		}
		return &engine.Document{
			Summary: summary, Problems: set.Problems(), Notices: set.Notices,
			Facts: []files.Fact{files.FactOf("levels", set.Playable()), files.FactOf("problems", set.Problems())},
			Open: func(ctx *engine.Context) engine.Scene {
				saves.Shelve(ctx.Saves(), set, file.Data)
				return newPlay(loadCareer(ctx).open(set))
			},
		}, nil
	},
}
