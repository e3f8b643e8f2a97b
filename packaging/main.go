// Packaging builds Coverdisk's packages, or installs it for the present user.
// It is a module of its own, so that its tools are no part of the game's
// go.mod. The Makefile runs it from this folder.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

const (
	project = ".."
	dist    = project + "/dist"
)

var tasks = map[string]func(release) error{
	"windows": packWindows, "macos": packMacOS, "linux": packLinux,
	"install": install, "uninstall": uninstall,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 || tasks[os.Args[1]] == nil {
		log.Fatal("usage: go run . windows|macos|linux|install|uninstall VERSION")
	}
	scratch, err := os.MkdirTemp("", "coverdisk-packaging")
	if err == nil {
		err = errors.Join(tasks[os.Args[1]](newRelease(os.Args[2], scratch)), os.RemoveAll(scratch))
	}
	if err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
}

// publish puts a package in dist, and lists the checksums of all that are there.
func publish(name string, data []byte) error {
	if err := (tree{name: {data: data}}).write(dist); err != nil {
		return err
	}
	log.Printf("dist/%s, %.1f MB", name, float64(len(data))/1e6)
	packages, _ := filepath.Glob(dist + "/coverdisk-*") // the pattern is sound
	var sums []byte
	for _, path := range packages {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), filepath.Base(path))
	}
	return tree{"SHA256SUMS": {data: sums}}.write(dist)
}
