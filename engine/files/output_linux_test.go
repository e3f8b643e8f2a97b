package files

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func put(t *testing.T, path string, force bool) error {
	t.Helper()
	out, err := Claim(path, force)
	if err != nil {
		return err
	}
	return out.Write(func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	})
}

func holds(t *testing.T, path, want string, mode fs.FileMode) {
	t.Helper()
	got, _ := os.ReadFile(path)
	if info, err := os.Stat(path); err != nil || string(got) != want || info.Mode() != mode {
		t.Errorf("%s holds %q (%v, %v), not %q with mode %v", path, got, info, err, want, mode)
	}
}

func TestOnlyForceReplacesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("a", []byte("old"), 0o400)
	if err := put(t, "a", false); err == nil || !strings.Contains(err.Error(), "--force") {
		t.Errorf("got %v", err)
	}
	out, _ := Claim("a", true)
	if out.Write(func(io.Writer) error { return io.ErrShortWrite }) == nil {
		t.Error("a failure was not reported")
	}
	holds(t, "a", "old", 0o400)
	put(t, "a", true)
	holds(t, "a", "new", 0o400)
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAMissingFolderIsRefusedAtOnce(t *testing.T) {
	if _, err := Claim(filepath.Join(t.TempDir(), "no", "a"), true); err == nil || !strings.Contains(err.Error(), "no folder") {
		t.Errorf("got %v", err)
	}
}

func TestALinkIsWrittenThroughWithTheUmask(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o077))
	os.Mkdir("in", 0o700)
	os.Symlink("../target", "in/link")
	for _, force := range []bool{false, true} {
		if err := put(t, "in/link", force); err != nil {
			t.Fatal(err)
		}
		holds(t, "target", "new", 0o600)
		if _, err := os.Readlink("in/link"); err != nil {
			t.Error(err)
		}
	}
}

func TestAFIFOIsWrittenThrough(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fifo")
	syscall.Mkfifo(path, 0o600)
	written := make(chan error)
	go func() { written <- put(t, path, false) }()
	got, _ := os.ReadFile(path)
	if err := <-written; err != nil || string(got) != "new" {
		t.Errorf("read %q, %v", got, err)
	}
}
