package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"coverdisk/engine/audio"
	"coverdisk/engine/audio/audiotest"
	"coverdisk/engine/audio/codec"
	"coverdisk/engine/audio/tracker"
)

const builtInFrames = 10

// shelf is a library of one cue, "baa", whose files are told apart by their lengths.
type shelf struct {
	*Library
	t           *testing.T
	own, beside string
}

var testCues = []audio.Cue{{Name: "baa"}, {Name: "music-farm", Music: true}}

func fileOf(frames int) []byte {
	return audiotest.Must(codec.Encode8SVX(audiotest.Sine(8000, frames, 440)))
}

func newShelf(t *testing.T) shelf {
	s := shelf{t: t, own: filepath.Join(t.TempDir(), "sounds"), beside: t.TempDir()}
	builtIn := fstest.MapFS{"sheep/baa.8svx": {Data: fileOf(builtInFrames)}}
	s.Library = New(builtIn, testCues, s.own, s.beside)
	return s
}

func (s shelf) write(folder, name string, data []byte) string {
	path := filepath.Join(folder, name)
	s.check(os.MkdirAll(filepath.Dir(path), 0o755))
	s.check(os.WriteFile(path, data, 0o644))
	return path
}

func (s shelf) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// expect also wants one new notice for each of mentions, and no others.
func (s shelf) expect(frames int, source string, mentions ...string) {
	s.t.Helper()
	if got := s.Sample("baa").Frames(); got != frames || s.Source("baa") != source {
		s.t.Errorf("the cue has %d frames from %q, want %d from %q", got, s.Source("baa"), frames, source)
	}
	if notices := s.Notices(); !slices.EqualFunc(notices, mentions, strings.Contains) {
		s.t.Errorf("the notices are %q, want mentions of %q", notices, mentions)
	}
}

func TestAFileOfTheCuesNameReplacesIt(t *testing.T) {
	for name, replaces := range map[string]bool{
		"baa": true, "BAA": true, "Baa.IFF": true, "baa.sfx": true,
		"baa2": false, "baa.wav.part": false, "._baa": false, "baa/baa": false,
	} {
		s := newShelf(t)
		path := s.write(s.beside, name, fileOf(20))
		if s.Scan(); replaces {
			s.expect(20, path)
		} else {
			s.expect(builtInFrames, "")
		}
	}
}

func TestThePlayersFolderWinsAndThenTheNewestFile(t *testing.T) {
	s := newShelf(t)
	older, newer := s.write(s.own, "baa.8svx", fileOf(20)), s.write(s.own, "baa.iff", fileOf(30))
	s.write(s.beside, "baa", fileOf(40))
	s.check(os.Chtimes(older, time.Time{}, time.Unix(1e9, 0)))
	s.check(os.Chtimes(newer, time.Time{}, time.Unix(1e9+10, 0)))
	s.Scan()
	s.expect(30, newer, "baa.iff, and not baa.8svx")
}

func TestAnUnusableFileIsReportedOnceAndPassedOver(t *testing.T) {
	s := newShelf(t)
	s.write(s.own, "Baa.pp", []byte("PP20\x09\x0a\x0c\x0d\x01"))
	s.Scan()
	s.expect(builtInFrames, "", "Baa.pp: the file is crunched")
	good := s.write(s.beside, "baa", fileOf(20))
	s.Scan()
	s.expect(20, good)
	s.check(os.Truncate(good, codec.MaxFileSize+1))
	s.Scan()
	s.expect(builtInFrames, "", "64 MiB")
}

func TestAWorkbenchIconIsPassedOverInSilence(t *testing.T) {
	s := newShelf(t)
	path := s.write(s.own, "baa", fileOf(20))
	s.write(s.own, "Baa.info", []byte("\xe3\x10\x00\x01\x00\x00"))
	s.Scan()
	s.expect(20, path)
}

func TestWatchFollowsFilesWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShelf(t)
		s.Watch()
		defer s.Close()
		changes := func(want bool) {
			t.Helper()
			before := s.Revision()
			time.Sleep(900 * time.Millisecond)
			if got := s.Revision() != before; got != want {
				t.Errorf("the revision changed: %v", got)
			}
		}
		changes(false)

		path := s.write(s.own, "baa", fileOf(20)) // in a folder that was not there at first
		changes(true)
		s.expect(20, path)
		changes(false)

		slow := fileOf(400)
		for n := 0; n < len(slow); n += 20 {
			s.write(s.own, "baa", slow[:n])
			time.Sleep(199 * time.Millisecond)
			s.expect(20, path)
		}
		s.write(s.own, "baa", slow)
		changes(true)
		s.expect(400, path)

		s.check(os.Remove(path))
		changes(true)
		s.expect(builtInFrames, "")
	})
}

func TestReplaceAndRestoreLoseNoFile(t *testing.T) {
	s := newShelf(t)
	s.write(s.own, "BAA.iff", fileOf(20))
	s.write(s.beside, "baa", fileOf(30))
	for _, frames := range []int{40, 50} {
		s.check(s.Replace("baa", "Old Ewe.iff", fileOf(frames)))
		s.expect(frames, filepath.Join(s.own, "baa.8svx"))
	}
	s.check(s.Restore("baa"))
	s.expect(builtInFrames, "")
	for path, frames := range map[string]int{
		s.own + "/replaced/BAA.iff": 20, s.beside + "/replaced/baa": 30,
		s.own + "/replaced/baa.8svx": 40, s.own + "/replaced/baa (2).8svx": 50,
	} {
		if got := audiotest.Must(codec.Decode(audiotest.Must(os.ReadFile(path)))).Frames(); got != frames {
			t.Errorf("%s has %d frames, want %d", path, got, frames)
		}
	}
}

func TestAnInstalledFileKeepsItsNameUntilAnotherTakesItsPlace(t *testing.T) {
	s := newShelf(t)
	s.check(s.Replace("baa", "../Old Ewe.iff", fileOf(20)))
	later := New(fstest.MapFS{}, testCues, s.own)
	later.Scan()
	s.write(s.own, "baa.8svx", fileOf(30))
	s.Scan()
	if later.Origin("baa") != "../Old Ewe.iff" || s.Origin("baa") != "baa.8svx" {
		t.Errorf("the names are %q and %q", later.Origin("baa"), s.Origin("baa"))
	}
}

func TestATuneIsReplacedByAModuleOrARecording(t *testing.T) {
	s := newShelf(t)
	module := audiotest.Must((&tracker.Module{Title: "Farm", Channels: 4, Orders: []int{0}, Patterns: [][]tracker.Cell{make([]tracker.Cell, 256)}}).Write())
	s.check(s.Replace("music-farm", "mod.farm", module))
	if tune := s.Tune("music-farm"); tune.Module.Title != "Farm" || filepath.Base(s.Source("music-farm")) != "music-farm.mod" {
		t.Errorf("got %v from %s", tune, s.Source("music-farm"))
	}
	s.check(s.Replace("music-farm", "farm.iff", fileOf(20)))
	if frames := s.Tune("music-farm").Recording()().Frames(); frames != 20 || s.Sample("music-farm") != nil {
		t.Errorf("the recording has %d frames", frames)
	}
	s.write(s.own, "baa", module)
	s.Scan()
	s.expect(builtInFrames, "", "is a module")
}

func TestAFailedReplaceOrRestoreChangesNothing(t *testing.T) {
	s := newShelf(t)
	path := s.write(s.own, "baa", fileOf(20))
	s.write(s.own, "replaced", nil) // a file in the way of the folder
	s.Scan()
	for cause, err := range map[string]error{
		"text":            s.Replace("baa", "Old Ewe.iff", []byte("baa")),
		"no cue":          s.Replace("../moo", "Old Ewe.iff", fileOf(30)),
		"cannot be saved": s.Replace("baa", "Old Ewe.iff", fileOf(30)),
		path:              s.Restore("baa"),
	} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a mention of %q", err, cause)
		}
	}
	s.Scan()
	s.expect(20, path)
	if left := audiotest.Must(os.ReadDir(s.own)); len(left) != 2 {
		t.Errorf("the folder holds %v", left)
	}
}
