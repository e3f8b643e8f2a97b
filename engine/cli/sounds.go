package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"coverdisk/engine"
	"coverdisk/engine/audio"
	"coverdisk/engine/files"
	"coverdisk/engine/store"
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

var convert = engine.Command{
	Name: "convert", Usage: "IN OUT", Files: 2,
	Summary: "Turn a sound into a .wav or an .8svx file",
	Prepare: func(*pflag.FlagSet) func([]string, io.Writer) error { return convertSound },
}

var encoders = map[string]func(*audio.Sample) ([]byte, error){".wav": audio.EncodeWAV, ".8svx": audio.Encode8SVX}

func convertSound(paths []string, _ io.Writer) error {
	from, to := paths[0], paths[1]
	encode := encoders[strings.ToLower(filepath.Ext(to))]
	if encode == nil {
		return engine.UsageError("the name of OUT must end in .wav or .8svx")
	}
	if sameFile(from, to) {
		return engine.UsageError("OUT is the same file as IN, which would be lost")
	}
	data, err := files.ReadLimited(from, audio.MaxFileSize)
	if err != nil {
		return err
	}
	sample, err := audio.Decode(data)
	if err == nil {
		data, err = encode(sample)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Base(from), err)
	}
	if err := store.WriteWhole(to, data); err != nil {
		return fmt.Errorf("%s: %s", to, store.Cause(err))
	}
	return nil
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
