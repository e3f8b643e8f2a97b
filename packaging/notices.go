package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt)?$`)

// otherNotices are those that a module keeps under some other name.
var otherNotices = map[string]string{
	"github.com/hajimehoshi/bitmapfont/v4": "README.md", // its glyphs' sources and licences
}

// notices gathers the licences of Go and of every module in a target's program.
func notices(t target) ([]byte, error) {
	toolchain, err := t.goCommand("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	listing, err := t.goCommand("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(slices.Values(strings.Split(listing, "\n"))))
	text := []byte("Coverdisk is built with the software below, whose notices follow.\n")
	for _, module := range slices.Insert(modules, 0, "Go\t"+strings.Replace(toolchain, "\n", "\t", 1)) {
		fields := strings.Split(module, "\t")
		name, version, folder := fields[0], fields[1], fields[2]
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(entry os.DirEntry) bool {
			return !noticeName.MatchString(entry.Name()) && entry.Name() != otherNotices[name]
		})
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s", name, folder)
		}
		for _, entry := range entries {
			notice, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s\n%s %s: %s\n\n%s", strings.Repeat("=", 78), name, version, entry.Name(), notice)
		}
	}
	return text, nil
}
