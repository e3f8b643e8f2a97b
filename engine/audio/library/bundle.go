package library

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/codec"
)

const (
	// MaxPackSize is the most that a pack's sounds may take, also when a zip is unpacked.
	MaxPackSize = 256 << 20
	// A folder is searched this deep, and through this many names.
	maxDepth, maxNames = 2, 10_000
)

// nameComment leads the name of a pack in the comment of an exported zip.
const nameComment = "Coverdisk sound pack: "

var errPackTooLarge = fmt.Errorf("the pack's sounds are larger than the limit of %d MiB", MaxPackSize>>20)

// Bundle is the sounds that a folder or zip file holds for a pack.
type Bundle struct {
	Name     string
	Problems []string // files that are called after a cue, and will not do for it

	files []bundled
	size  int64
}

type bundled struct {
	cue  audio.Cue
	data []byte
}

// Cues names the cues that it has sounds for.
func (b *Bundle) Cues() (names []string) {
	for _, file := range b.files {
		names = append(names, file.cue.Name)
	}
	return names
}

// member is a file in a folder or zip. Its name is only ever compared and shown.
type member struct {
	name string
	size int64
	open func() (io.ReadCloser, error)
}

// SniffZip reports whether data begins as a zip file does.
func SniffZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// ReadZip finds the files in a zip that are called after cues, in whichever of its folders.
func ReadZip(ctx context.Context, cues []audio.Cue, name string, data []byte) (*Bundle, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("the zip file is damaged or cut short")
	}
	var members []member
	for _, file := range archive.File {
		if file.Mode().IsRegular() {
			members = append(members, member{path.Base(strings.ReplaceAll(file.Name, `\`, "/")), int64(min(file.UncompressedSize64, 1<<40)), file.Open})
		}
	}
	name = strings.TrimSuffix(name, path.Ext(name))
	if exported, found := strings.CutPrefix(archive.Comment, nameComment); found {
		name = exported
	}
	return gather(ctx, cues, "a zip file", name, members)
}

// ReadFolder does the same for a folder.
func ReadFolder(ctx context.Context, cues []audio.Cue, name, folder string) (*Bundle, error) {
	var members []member
	tree, names := os.DirFS(folder), 0
	err := fs.WalkDir(tree, ".", func(at string, entry fs.DirEntry, err error) error {
		names++
		switch {
		case names > maxNames:
			return fmt.Errorf("the folder holds more than %d files, too many for a pack of sounds", maxNames)
		case err != nil && at == ".":
			return fmt.Errorf("the folder cannot be read (%w)", errors.Unwrap(err))
		case err != nil:
			return nil
		case entry.IsDir() && (strings.Count(at, "/") >= maxDepth || entry.Name() == asideFolder):
			return fs.SkipDir
		}
		if info, err := fs.Stat(tree, at); err == nil && info.Mode().IsRegular() {
			members = append(members, member{at, info.Size(), func() (io.ReadCloser, error) { return tree.Open(at) }})
		}
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	// Of two files for one cue, the one nearer the top is taken.
	slices.SortStableFunc(members, func(a, b member) int { return strings.Count(a.name, "/") - strings.Count(b.name, "/") })
	return gather(ctx, cues, "a folder", name, members)
}

func gather(ctx context.Context, cues []audio.Cue, what, name string, members []member) (*Bundle, error) {
	b, byKey := &Bundle{Name: fmt.Sprintf("%.60s", strings.Join(strings.Fields(name), " "))}, map[string]audio.Cue{}
	for _, cue := range cues {
		byKey[strings.ToLower(cue.Name)] = cue
	}
	for _, m := range members {
		cue, known := byKey[cueKey(path.Base(m.name))]
		if !known {
			continue
		}
		b.size += m.size
		if b.size > MaxPackSize {
			return nil, errPackTooLarge
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := b.add(cue, m); err != nil {
			b.Problems = append(b.Problems, fmt.Sprintf("%.60s: %v", m.name, err))
		}
	}
	switch {
	case len(b.files) > 0:
		return b, nil
	case len(b.Problems) > 0:
		return nil, errors.New("none of the pack's sounds can be played. " + b.Problems[0])
	}
	return nil, fmt.Errorf("this is %s, but no pack of sounds: nothing in it is named after a cue, such as sound01", what)
}

func (b *Bundle) add(cue audio.Cue, m member) error {
	if m.size > codec.MaxFileSize {
		return codec.ErrTooLarge
	}
	file, err := m.open()
	if err != nil {
		return errors.New("the file cannot be read")
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, m.size+1))
	switch {
	case err != nil || int64(len(data)) > m.size:
		return errors.New("the file is damaged, or locked with a password")
	case codec.IsIcon(data):
		return nil
	case slices.Contains(b.Cues(), cue.Name):
		return fmt.Errorf("the pack already has a file for %s", cue.Name)
	}
	if err := check(cue, data); err != nil {
		return err
	}
	b.files = append(b.files, bundled{cue, data})
	return nil
}
