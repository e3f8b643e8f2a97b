package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)(\.md|\.txt)?$`)

// fontModule keeps some of its fonts' licences in its README, and only names the
// others. files/fonts.txt has those, with the copyrights from the fonts' own files.
const fontModule = "github.com/hajimehoshi/bitmapfont/v4"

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
			return !noticeName.MatchString(entry.Name()) && (name != fontModule || entry.Name() != "README.md")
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
		if name == fontModule {
			text = fmt.Appendf(text, "\n%s", fill("fonts.txt", t))
		}
	}
	return text, nil
}
