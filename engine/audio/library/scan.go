package library

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"coverdisk/engine/audio/codec"
)

// candidate is one state of a file that bears a cue's name.
type candidate struct {
	path           string
	folder         int // its folder's place in the order of priority
	packed         bool
	size, modified int64
	mode           fs.FileMode
}

// Scan looks through the folders now, and returns when every cue is up to date.
func (l *Library) Scan() { l.scan(false) }

// scan, when patient, waits for files to look the same twice running, so that
// one still being copied is neither played in part nor reported as damaged.
func (l *Library) scan(patient bool) {
	l.scanning.Lock()
	defer l.scanning.Unlock()
	found := l.candidates()
	for _, cue := range l.cues {
		e := l.entries[strings.ToLower(cue.Name)]
		if !patient || slices.Equal(found[e], e.seen) {
			l.choose(e, found[e])
		}
		e.seen = found[e]
	}
}

// candidates lists each cue's files, best first: by folder, then the newest, then by name.
func (l *Library) candidates() map[*entry][]candidate {
	found := map[*entry][]candidate{}
	var packs []string
	for _, pack := range l.packFolders() {
		if pack.On {
			packs = append(packs, pack.folder)
		}
	}
	for rank, folder := range slices.Insert(slices.Clone(l.folders), min(len(l.folders), 1), packs...) {
		for _, name := range l.filesIn(folder) {
			e, path := l.entries[cueKey(name)], filepath.Join(folder, name)
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				found[e] = append(found[e], candidate{path, rank, slices.Contains(packs, folder), info.Size(), info.ModTime().UnixNano(), info.Mode()})
			}
		}
	}
	for _, files := range found {
		slices.SortFunc(files, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(a.folder, b.folder), cmp.Compare(b.modified, a.modified), cmp.Compare(a.path, b.path))
		})
	}
	return found
}

// isIcon finds the file that comes along with every one copied from a Workbench disk.
func isIcon(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".info") {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 4)) // what cannot be read is reported when it is loaded
	return codec.IsIcon(head)
}

// choose gives the cue the first usable one of files, and tells the player of
// each that is unusable, once.
func (l *Library) choose(e *entry, files []candidate) {
	e.seen = files
	if slices.Equal(files, e.settled) {
		return
	}
	var source string
	var chosen sound
	problems := map[candidate]string{}
	for i, file := range files {
		if cause, known := e.problems[file]; known {
			problems[file] = cause
			continue
		}
		var err error
		if file.path == e.source && slices.Contains(e.settled, file) {
			chosen = e.replacement
		} else if chosen, err = file.load(e.Cue); err != nil {
			problems[file] = err.Error()
			if !e.hasTold(file.path, err.Error()) {
				l.notify(fmt.Sprintf("Cannot play %s: %v.", filepath.Base(file.path), err))
			}
			continue
		}
		source = file.path
		if i+1 < len(files) && files[i+1].folder == file.folder {
			l.notify(fmt.Sprintf("Several files are named %s. Playing the newest, %s, and not %s.",
				e.Name, filepath.Base(source), filepath.Base(files[i+1].path)))
		}
		break
	}
	e.settled, e.problems = files, problems
	l.use(e, source, chosen)
}

// hasTold reports whether an earlier state of the file had the same fault, as
// a file has at every stage of a slow copy.
func (e *entry) hasTold(path, cause string) bool {
	for file, told := range e.problems {
		if file.path == path && told == cause {
			return true
		}
	}
	return false
}
