package playtest

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

const cageVariable = "COVERDISK_CAGE"

// caged is set once this process can reach no real file.
var caged bool

// Caged runs a top-level test again in a process whose whole disk is empty and
// lies in memory, and reports whether this is that process. There it can harm
// no file and start no program. Prepare, if not nil, runs there before the door shuts.
func Caged(t *testing.T, prepare func()) bool {
	t.Helper()
	NeedDisplay(t)
	root := os.Getenv(cageVariable)
	if root == "" {
		runInCage(t)
		return false
	}
	if prepare != nil {
		prepare()
	}
	Mount(t, root, 512<<20)
	if err := errors.Join(syscall.Chroot(root), os.Chdir("/"), os.Mkdir("/home", 0o755), os.Mkdir("/tmp", 0o755)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", "/home")
	t.Setenv("TMPDIR", "/tmp")
	caged = true
	return true
}

// runInCage gives the process namespaces of its own, which needs no privileges.
func runInCage(t *testing.T) {
	t.Helper()
	pattern := "^" + t.Name() + "$"
	if _, subtests, found := strings.Cut(flag.Lookup("test.run").Value.String(), "/"); found {
		pattern += "/(" + subtests + ")"
	}
	again := exec.Command(os.Args[0], "-test.run="+pattern, fmt.Sprint("-test.v=", testing.Verbose()))
	again.Env = append(os.Environ(), cageVariable+"="+t.TempDir(), "MESA_SHADER_CACHE_DISABLE=true")
	again.Stdout, again.Stderr = os.Stdout, os.Stderr
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
		Pdeathsig:   syscall.SIGKILL,
	}
	if err := again.Start(); err != nil {
		t.Skipf("this test needs user namespaces: %v", err)
	}
	if err := again.Wait(); err != nil {
		t.Errorf("in the cage: %v", err)
	}
}

// Mount puts an empty disk of so many bytes at a folder in the cage.
func Mount(t *testing.T, folder string, size int) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(folder, 0o755), syscall.Mount("tmpfs", folder, "tmpfs", 0, fmt.Sprint("size=", size))); err != nil {
		t.Fatal(err)
	}
}

// Protect makes such a disk read-only.
func Protect(t *testing.T, folder string) {
	t.Helper()
	if err := syscall.Mount("", folder, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""); err != nil {
		t.Fatal(err)
	}
}
