package cli

import (
	"cmp"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"coverdisk/engine"
)

func listSounds(collection *engine.Collection) engine.Command {
	list := func(_ []string, out io.Writer) error {
		home, err := openHome()
		if err != nil {
			return err
		}
		library := collection.Library(home)
		library.Scan()
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		for _, cue := range library.Cues() {
			fmt.Fprintf(table, "%s\t%s\t%s\n", cue.Name, cue.When, cmp.Or(library.Source(cue.Name), "built-in"))
		}
		table.Flush()
		for _, notice := range library.Notices() {
			fmt.Fprintln(out, notice)
		}
		return nil
	}
	return engine.Command{
		Name: "sounds", Summary: "List every cue, when it plays and the file in use",
		Prepare: func(*pflag.FlagSet) func([]string, io.Writer) error { return list },
	}
}
