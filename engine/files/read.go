package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"coverdisk/engine/store"
)

const headSize = 1 << 20

// ReadLimited reads a file of at most limit bytes, for a command that knows
// what kind it wants. Its error names the file.
func ReadLimited(path string, limit int64) ([]byte, error) {
	return readWithin(path, func([]byte) (int64, error) { return limit, nil })
}

// readWithin lets a file's head decide how large the file may be, and checks
// that before it reads the rest.
func readWithin(path string, limitFor func(head []byte) (int64, error)) (data []byte, err error) {
	defer func() {
		if err != nil {
			err = named(path, err)
		}
	}()
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, errors.New("this is a folder, not a file")
	}
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	if err != nil {
		return nil, err
	}
	limit, err := limitFor(head)
	if err != nil {
		return nil, err
	}
	whole := bytes.NewBuffer(head)
	if info.Size() <= limit {
		whole.Grow(max(int(info.Size())-len(head), 0) + bytes.MinRead)
		_, err = whole.ReadFrom(io.LimitReader(file, limit+1-int64(len(head))))
	}
	if max(info.Size(), int64(whole.Len())) > limit {
		return nil, fmt.Errorf("the file is larger than the limit of %g MiB", float64(limit)/(1<<20))
	}
	return whole.Bytes(), err
}

func named(path string, err error) error {
	if !errors.Is(err, ErrUnknown) {
		err = errors.New(store.Cause(err))
	}
	return fmt.Errorf("%s: %w", filepath.Base(path), err)
}
