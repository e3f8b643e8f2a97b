package garbage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"coverdisk/engine"
	"coverdisk/engine/files"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/solver"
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

var solveCommand = engine.Command{
	Name: "solve", Usage: "FILE [--level N] [--time 5s]", Files: 1,
	Summary: "Solve Sokoban levels",
	Prepare: func(flags *pflag.FlagSet) func([]string, io.Writer) error {
		number := flags.Int("level", 0, "solve only level `N`, counted from 1")
		limit := flags.Duration("time", 5*time.Second, "give each level this long")
		cores := flags.Int("cores", 1, "search on `N` cores")
		return func(paths []string, out io.Writer) error {
			switch {
			case flags.Changed("level") && *number < 1:
				return engine.UsageError("--level counts from 1")
			case *limit <= 0 || *cores < 1:
				return engine.UsageError("--time and --cores must be more than 0")
			}
			data, err := files.ReadLimited(paths[0], collection.MaxBytes)
			if err != nil {
				return err
			}
			if err := solveFile(out, os.Stderr, data, *number, *limit, solver.Options{Cores: *cores}); err != nil {
				return fmt.Errorf("%s: %w", filepath.Base(paths[0]), err)
			}
			return nil
		}
	},
}

var verdictWords = map[solver.Verdict]string{
	solver.Solved: "solved", solver.Unsolvable: "unsolvable", solver.Stopped: "timeout", solver.OutOfMemory: "timeout",
}

// solveFile prints a line for one level, or for each that can be played if
// number is 0. Broken levels, and a search that outgrew its memory, are reported aside.
func solveFile(out, aside io.Writer, data []byte, number int, limit time.Duration, means solver.Options) error {
	c, err := collection.Read(data)
	if err != nil {
		return err
	}
	for _, notice := range c.Notices {
		fmt.Fprintln(aside, "coverdisk:", notice)
	}
	if number > len(c.Levels) {
		return fmt.Errorf("there is no level %d: the file has %d", number, len(c.Levels))
	}
	if number > 0 {
		c.Levels = c.Levels[number-1 : number]
	}
	for _, level := range c.Levels {
		if level.Board == nil && number > 0 {
			return errors.New(level.Problem())
		}
		if level.Board == nil {
			fmt.Fprintln(aside, "coverdisk: not tried:", level.Problem())
			continue
		}
		began := time.Now()
		ctx, cancel := context.WithTimeout(context.Background(), limit)
		r := solver.Solve(ctx, level.Board.Start(), means)
		cancel()
		if r.Verdict == solver.OutOfMemory {
			fmt.Fprintf(aside, "coverdisk: level %d: the search ran out of memory, so more time would not help\n", level.Number)
		}
		if _, err := fmt.Fprintf(out, "%d\t%s\t%.3f\t%v\n", level.Number, verdictWords[r.Verdict], time.Since(began).Seconds(), r.Line); err != nil {
			return err
		}
	}
	return nil
}
