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
	"coverdisk/engine/textfile"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/optimiser"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/solver"
)

var (
	solveCommand   = levelCommand("solve", "Solve Sokoban levels", batch.solve)
	shortenCommand = levelCommand("shorten", "Take moves out of a file's Sokoban solutions", batch.shorten)
)

// batch is a run of a command over the levels of a file.
type batch struct {
	out, aside io.Writer
	path       string
	number     int // of the one level to take, or 0 for all
	limit      time.Duration
	means      solver.Options
}

// treatment is what a command does with one level.
type treatment func(batch, context.Context, *collection.Level) solver.Result

func levelCommand(name, summary string, treat treatment) engine.Command {
	return engine.Command{
		Name: name, Usage: "FILE [--level N] [--time 5s]", Files: 1, Summary: summary,
		Prepare: func(flags *pflag.FlagSet) func([]string, io.Writer) error {
			b := batch{aside: os.Stderr}
			flags.IntVar(&b.number, "level", 0, name+" only level `N`, counted from 1")
			flags.DurationVar(&b.limit, "time", 5*time.Second, "give each level this long")
			flags.IntVar(&b.means.Cores, "cores", 1, "let the solver search on `N` cores")
			return func(paths []string, out io.Writer) error {
				switch {
				case flags.Changed("level") && b.number < 1:
					return engine.UsageError("--level counts from 1")
				case b.limit <= 0 || b.means.Cores < 1:
					return engine.UsageError("--time and --cores must be more than 0")
				}
				b.out, b.path = out, paths[0]
				data, err := files.ReadLimited(b.path, collection.MaxBytes)
				if err != nil {
					return err
				}
				if err := b.run(data, treat); err != nil {
					return fmt.Errorf("%s: %w", filepath.Base(b.path), err)
				}
				return nil
			}
		},
	}
}

var verdictWords = map[solver.Verdict]string{
	solver.Solved: "solved", solver.Unsolvable: "unsolvable", solver.Stopped: "timeout", solver.OutOfMemory: "timeout",
}

// run prints a line for each level. Broken ones are reported aside.
func (b batch) run(data []byte, treat treatment) error {
	c, err := collection.Read(data)
	if err != nil {
		return err
	}
	for _, notice := range c.Notices {
		fmt.Fprintln(b.aside, "coverdisk:", notice)
	}
	if b.number > len(c.Levels) {
		return fmt.Errorf("there is no level %d: the file has %d", b.number, len(c.Levels))
	}
	if b.number > 0 {
		c.Levels = c.Levels[b.number-1 : b.number]
	}
	for _, level := range c.Levels {
		if level.Board == nil && b.number > 0 {
			return errors.New(level.Problem())
		}
		if level.Board == nil {
			fmt.Fprintln(b.aside, "coverdisk: not tried:", level.Problem())
			continue
		}
		began := time.Now()
		ctx, cancel := context.WithTimeout(context.Background(), b.limit)
		r := treat(b, ctx, &level)
		cancel()
		if _, err := fmt.Fprintf(b.out, "%d\t%s\t%.3f\t%v\n", level.Number, verdictWords[r.Verdict], time.Since(began).Seconds(), r.Line); err != nil {
			return err
		}
	}
	return nil
}

func (b batch) solve(ctx context.Context, level *collection.Level) solver.Result {
	r := solver.Solve(ctx, level.Board.Start(), b.means)
	if r.Verdict == solver.OutOfMemory {
		fmt.Fprintf(b.aside, "coverdisk: level %d: the search ran out of memory, so more time would not help\n", level.Number)
	}
	return r
}

// shorten starts from the level's shortest solution, or else from the solver's.
func (b batch) shorten(ctx context.Context, level *collection.Level) solver.Result {
	r := solver.Result{Verdict: solver.Solved, Line: sokoban.Shortest(append(level.Solutions(), b.beside(level)...))}
	if r.Line == nil {
		fmt.Fprintf(b.aside, "coverdisk: level %d: the file has no moves that solve it, so the solver goes first\n", level.Number)
		r = b.solve(ctx, level)
	}
	if r.Verdict == solver.Solved {
		r.Line = optimiser.Shorten(ctx, level.Board, r.Line, nil)
	}
	return r
}

// beside is a first level's solution from the .sol file of the same name, as
// programs with one level to a file keep it.
func (b batch) beside(level *collection.Level) []sokoban.Line {
	if level.Number > 1 {
		return nil
	}
	data, _ := files.ReadLimited(strings.TrimSuffix(b.path, filepath.Ext(b.path))+".sol", sokoban.MaxMoves)
	moves, _ := collection.ReadMoves(textfile.Text(data))
	if line, solves := level.Board.SolvedBy(moves); solves {
		return []sokoban.Line{line}
	}
	return nil
}
