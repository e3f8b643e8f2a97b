// Package library finds each cue's sound, among the built-in ones and the player's own files.
package library

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/pcm"
)

// Library knows the sample for each cue: the player's file of that name, or
// else the built-in one. It is safe for concurrent use.
type Library struct {
	cues    []audio.Cue
	folders []string
	entries map[string]*entry // by lower-case name; the map itself never changes

	// scanning orders whatever reads or changes the folders. It is held while
	// files decode, so playing a cue must never wait for it.
	scanning sync.Mutex
	watcher  watcher

	mu       sync.Mutex // guards the fields below, and each entry's source and replacement
	notices  []string
	revision int
}

// entry is the Library's knowledge of one cue.
type entry struct {
	audio.Cue
	builtIn     func() sound
	source      string
	replacement sound

	seen     []candidate          // the files found by the last scan
	settled  []candidate          // the files among which the choice was made
	problems map[candidate]string // why those that were tried are unusable
}

// New returns a library of cues. Each has its built-in sample anywhere
// in builtIn, under its own name. Replacements are sought in folders, the first
// of which wins and is the player's own; call Scan or Watch to find them.
func New(builtIn fs.FS, cues []audio.Cue, folders ...string) *Library {
	l := &Library{cues: slices.Clone(cues), entries: make(map[string]*entry, len(cues))}
	for _, folder := range folders {
		if clean := filepath.Clean(folder); folder != "" && !slices.Contains(l.folders, clean) {
			l.folders = append(l.folders, clean)
		}
	}
	paths := sync.OnceValue(func() map[string]string { return index(builtIn) })
	for _, cue := range cues {
		key := strings.ToLower(cue.Name)
		l.entries[key] = &entry{Cue: cue, builtIn: sync.OnceValue(func() sound {
			return readBuiltIn(cue, builtIn, paths()[key])
		})}
	}
	return l
}

// index maps cue names to the paths of their files.
func index(builtIn fs.FS) map[string]string {
	paths := map[string]string{}
	// The walk cannot fail, because the callback passes over what it cannot read.
	_ = fs.WalkDir(builtIn, ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			paths[cueKey(d.Name())] = name
		}
		return nil
	})
	return paths
}

// readBuiltIn leaves a cue silent if its file is missing: that is for a test
// to catch, and nothing that a player could mend.
func readBuiltIn(cue audio.Cue, builtIn fs.FS, name string) sound {
	load := func() ([]byte, error) { return fs.ReadFile(builtIn, name) }
	data, _ := load()
	s, _ := read(cue, data, load)
	return s
}

// cueKey returns the key of the cue that a file of this name would stand for.
func cueKey(file string) string {
	return strings.ToLower(strings.TrimSuffix(file, path.Ext(file)))
}

// Cues returns the cues in the order given to New.
func (l *Library) Cues() []audio.Cue { return slices.Clone(l.cues) }

// Folder returns the player's own folder, which may not exist yet.
func (l *Library) Folder() string {
	if len(l.folders) == 0 {
		return ""
	}
	return l.folders[0]
}

// Sample returns what the cue sounds like now, or nil if it is unknown or music.
func (l *Library) Sample(cue string) *pcm.Sample { return l.sound(cue).sample }

// Tune returns what the cue sounds like now, or nil if it is unknown or not music.
func (l *Library) Tune(cue string) *audio.Tune { return l.sound(cue).tune }

func (l *Library) sound(cue string) sound {
	e := l.entries[strings.ToLower(cue)]
	if e == nil {
		return sound{}
	}
	l.mu.Lock()
	replacement := e.replacement
	l.mu.Unlock()
	if replacement != (sound{}) {
		return replacement
	}
	return e.builtIn()
}

// Source returns the path of the file in use for the cue, or "" for the built-in one.
func (l *Library) Source(cue string) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e := l.entries[strings.ToLower(cue)]; e != nil {
		return e.source
	}
	return ""
}

// Revision returns a number that changes whenever a cue's sample does.
func (l *Library) Revision() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.revision
}

// Notices returns the messages for the player that have arisen since the last call.
func (l *Library) Notices() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	notices := l.notices
	l.notices = nil
	return notices
}

func (l *Library) notify(notice string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.notices = append(l.notices, notice)
}

// use makes s the cue's replacement. An empty one brings back the built-in sound.
func (l *Library) use(e *entry, source string, s sound) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e.replacement != s {
		e.source, e.replacement = source, s
		l.revision++
	}
}
