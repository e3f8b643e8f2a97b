package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"coverdisk/engine"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/tracker"
	"coverdisk/engine/files"
)

var convert = engine.Command{
	Name: "convert", Usage: "IN OUT [--raw RATE] [--force]", Files: 2,
	Summary: "Turn a sound or a module into a .wav or an .8svx file",
	Prepare: func(flags *pflag.FlagSet) func([]string, io.Writer) error {
		rate := flags.Int("raw", 0, "read IN as an Amiga sample without a header, at this `RATE` (usually 8363)")
		force := flags.Bool("force", false, "replace OUT if it exists")
		return func(paths []string, _ io.Writer) error {
			if flags.Changed("raw") && (*rate < 1 || *rate > codec.MaxRate) {
				return engine.UsageError(fmt.Sprintf("--raw takes a rate from 1 to %d", codec.MaxRate))
			}
			return convertSound(paths[0], paths[1], *rate, *force)
		}
	},
}

var encoders = map[string]func(*pcm.Sample) ([]byte, error){".wav": codec.EncodeWAV, ".8svx": codec.Encode8SVX}

// convertSound reads a file by its header if rawRate is 0.
func convertSound(from, to string, rawRate int, force bool) error {
	ending := strings.ToLower(filepath.Ext(to))
	if encoders[ending] == nil {
		return engine.UsageError("the name of OUT must end in .wav or .8svx")
	}
	if sameFile(from, to) {
		return engine.UsageError("OUT is the same file as IN, which would be lost")
	}
	out, err := files.Claim(to, force)
	if err != nil {
		return err
	}
	data, err := files.ReadLimited(from, codec.MaxFileSize)
	if err != nil {
		return err
	}
	write, err := conversion(data, rawRate, ending)
	if errors.Is(err, codec.ErrRaw) {
		err = fmt.Errorf("%w: add --raw %d, or whichever rate it has", err, codec.AmigaRate)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Base(from), err)
	}
	return out.Write(write)
}

// conversion finds any fault in the file before it returns what writes the result.
func conversion(data []byte, rawRate int, ending string) (func(io.Writer) error, error) {
	data, err := codec.Decrunch(data)
	if err != nil {
		return nil, err
	}
	var sample *pcm.Sample
	switch {
	case rawRate > 0:
		sample, err = codec.DecodeRaw(data, rawRate)
	case tracker.Sniff(data):
		var module *tracker.Module
		if module, err = tracker.Read(data); err != nil {
			return nil, err
		}
		if ending == ".wav" { // an hour of it need not fit in memory
			return func(w io.Writer) error {
				return codec.WriteWAV(w, tracker.Rate, 2, module.Frames(), module.Once().Stream())
			}, nil
		}
		sample, err = codec.Collect(module.Once().Stream())
	default:
		sample, err = codec.Decode(data)
	}
	if err == nil {
		data, err = encoders[ending](sample)
	}
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}, err
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
