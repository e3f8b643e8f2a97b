package playtest

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Cage is a folder that the program takes for the whole disk. Random input
// needs one, because it works the file requester and the clipboard too.
type Cage struct {
	Root string
	t    testing.TB
}

const (
	cagedProgram = "/.coverdisk"
	traceFile    = ".trace"
)

// NewCage makes a cage, or skips the test where the system has no such thing.
func NewCage(t testing.TB) Cage {
	t.Helper()
	NeedDisplay(t)
	NeedNamespaces(t)
	program, err := guestProgram()
	if err != nil {
		t.Fatal(err)
	}
	root, err := os.MkdirTemp("", "cage") // short, for the socket's sake
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(root) })
	files, err := needsOf(program)
	files[cagedProgram] = program
	for inside, outside := range files {
		data, readErr := os.ReadFile(outside)
		err = errors.Join(err, readErr, os.MkdirAll(filepath.Dir(root+inside), 0o755), os.WriteFile(root+inside, data, 0o755))
	}
	if err != nil {
		t.Fatal(err)
	}
	return Cage{root, t}
}

// needsOf lists the system's files that the program opens, by their paths in
// the cage. Even a guest talks to X11, with the libraries that the host has.
func needsOf(program string) (map[string]string, error) {
	loaded, mapsErr := os.ReadFile("/proc/self/maps")
	opened := slices.Compact(regexp.MustCompile(`/\S+/libX\w+\.so\.\d+`).FindAllString(string(loaded), -1))
	linked, lddErr := exec.Command("ldd", append(opened, program)...).Output()
	files := map[string]string{}
	for _, library := range regexp.MustCompile(`/\S+\.so\.\d+`).FindAllString(string(linked), -1) {
		files[library] = library
	}
	authority := cmp.Or(os.Getenv("XAUTHORITY"), os.Getenv("HOME")+"/.Xauthority")
	if _, err := os.Stat(authority); err == nil {
		files["/.Xauthority"] = authority
	}
	return files, errors.Join(mapsErr, lddErr)
}

// Home is the data folder of the program in the cage.
func (c Cage) Home() string { return filepath.Join(c.Root, "home", "coverdisk") }

// Start runs the program in the cage, for a player who has every device.
func (c Cage) Start(args ...string) *Player {
	c.t.Helper()
	return (&Player{Device: AnyDevice, Home: c.Home(), t: c.t, cage: c.Root}).start(args)
}

// shutIn makes a process start in a cage. Its trace goes to a file, which
// unlike a pipe is up to date as soon as a tick has passed.
func shutIn(process *exec.Cmd, root string) (err error) {
	process.Path, process.Dir, process.SysProcAttr = cagedProgram, "/", rootedIn(root)
	process.Env = append(process.Env, "HOME=/home", "XAUTHORITY=/.Xauthority", "COVERDISK_TRACE=1", "COVERDISK_FRAME_TIMES=")
	for _, list := range [][]string{process.Env, process.Args} {
		for i := range list {
			list[i] = strings.ReplaceAll(list[i], root, "")
		}
	}
	process.Stdout, err = os.Create(filepath.Join(root, traceFile))
	return err
}
