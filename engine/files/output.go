package files

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"coverdisk/engine/store"
)

// Output is a file that a command was asked to write.
type Output struct {
	name    string // as the player gave it
	path    string // with links followed
	present fs.FileInfo
}

// Claim checks, before any work is done, that a file can be written. One that
// exists is replaced only by force; a FIFO or device loses nothing, so it needs none.
func Claim(name string, force bool) (*Output, error) {
	out := &Output{name: name, path: name}
	present, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, out.failure(err)
	case present.IsDir():
		return nil, out.failure(errors.New("this is a folder, not a file"))
	case !present.Mode().IsRegular():
		out.present = present
		return out, nil
	case !force:
		return nil, out.failure(errors.New("the file exists; add --force to replace it"))
	default:
		out.present = present
	}
	out.path = followLinks(name)
	draft, err := out.draft()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, out.failure(fmt.Errorf("there is no folder %s", filepath.Dir(out.path)))
	} else if err != nil {
		return nil, out.failure(err)
	}
	draft.Close()
	return out, os.Remove(draft.Name())
}

// followLinks is where a path leads, whether or not anything is there yet. Stat
// has already refused a loop.
func followLinks(path string) string {
	for {
		target, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path) // not cleaned, since ".." may follow a link
			target = folder + target
		}
		path = target
	}
}

func (o *Output) failure(err error) error { return fmt.Errorf("%s: %s", o.name, store.Cause(err)) }

// draft makes a file beside the output, with the modes that the umask allows.
func (o *Output) draft() (*os.File, error) {
	folder, _ := filepath.Split(o.path)
	return os.OpenFile(folder+".draft-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Write fills the file. If that fails, a file that was there is as it was.
func (o *Output) Write(fill func(io.Writer) error) error {
	write := o.replace
	if o.present != nil && !o.present.Mode().IsRegular() {
		write = o.stream
	}
	if err := write(fill); err != nil {
		return o.failure(err)
	}
	return nil
}

func (o *Output) stream(fill func(io.Writer) error) error {
	file, err := os.OpenFile(o.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(buffered(file, fill), file.Close())
}

func (o *Output) replace(fill func(io.Writer) error) error {
	draft, err := o.draft()
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if o.present != nil {
		_ = draft.Chmod(o.present.Mode().Perm()) // a memory stick may have no modes
	}
	err = cmp.Or(buffered(draft, fill), draft.Sync(), draft.Close())
	if err != nil {
		return err
	}
	return store.Rename(draft.Name(), o.path)
}

func buffered(file io.Writer, fill func(io.Writer) error) error {
	w := bufio.NewWriter(file)
	return cmp.Or(fill(w), w.Flush())
}
