package library

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"coverdisk/engine/audio/audiotest"
)

func zipOf(files map[string][]byte) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		audiotest.Must(audiotest.Must(archive.Create(name)).Write(files[name]))
	}
	audiotest.Must(0, archive.Close())
	return out.Bytes()
}

func (s shelf) addZip(name string, files map[string][]byte) {
	s.t.Helper()
	s.check(s.AddPack(audiotest.Must(ReadZip(s.t.Context(), testCues, name, zipOf(files)))))
}

func (s shelf) packed(number string) string { return filepath.Join(s.own, "packs", number, "baa.8svx") }

func TestPacksComeAfterOwnFilesAndTheNewestFirst(t *testing.T) {
	s := newShelf(t)
	beside := s.write(s.beside, "baa", fileOf(15))
	s.addZip("Ewes.zip", map[string][]byte{"baa": fileOf(20)})
	s.addZip("Rams.zip", map[string][]byte{"Rams/BAA.IFF": fileOf(30)})
	s.expect(30, s.packed("2"))
	s.check(s.Replace("baa", "mine", fileOf(40)))
	s.expect(40, filepath.Join(s.own, "baa.8svx"))
	s.check(s.Restore("baa"))
	s.expect(30, s.packed("2"))
	s.check(s.SwitchPack(s.Packs()[0], false))
	s.expect(20, s.packed("1"))
	s.check(s.RemovePack(s.Packs()[1]))
	s.expect(15, beside)
	s.check(s.SwitchPack(s.Packs()[0], true))
	s.expect(30, s.packed("2"))
	s.addZip("Rams.zip", map[string][]byte{"baa": fileOf(50)})
	s.expect(50, s.packed("3"))
	if packs, aside := s.Packs(), audiotest.Must(os.ReadDir(filepath.Join(s.own, "packs", "replaced"))); len(packs) != 1 || len(aside) != 2 {
		t.Errorf("the packs are %v, and %d were set aside", packs, len(aside))
	}
}

func TestAnExportedPackComesBackWithItsName(t *testing.T) {
	s := newShelf(t)
	s.addZip("Ewes & Rams.zip", map[string][]byte{"baa": fileOf(20)})
	var file bytes.Buffer
	s.check(s.Export(s.Packs()[0], &file))
	b := audiotest.Must(ReadZip(t.Context(), testCues, "sound-pack.zip", file.Bytes()))
	if b.Name != "Ewes & Rams" || len(b.files) != 1 || !bytes.Equal(b.files[0].data, fileOf(20)) {
		t.Errorf("%q has %v", b.Name, b.Cues())
	}
}

func TestNoNameInAZipBecomesAPath(t *testing.T) {
	s := newShelf(t)
	s.addZip("../../up.zip", map[string][]byte{`..\..\baa`: fileOf(20), "../../../notes": nil, "/music-farm.x": fileOf(30)})
	var written []string
	s.check(fs.WalkDir(os.DirFS(filepath.Dir(s.own)), ".", func(path string, entry fs.DirEntry, err error) error {
		if !entry.IsDir() {
			written = append(written, strings.TrimPrefix(path, "sounds/packs/1/"))
		}
		return err
	}))
	if !slices.Equal(written, []string{"baa.8svx", "music-farm.8svx", "name.txt"}) {
		t.Errorf("the files are %q", written)
	}
}

func TestAZipThatIsNoPackIsRefusedWithTheCause(t *testing.T) {
	stating := func(size uint64) []byte {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		sound := fileOf(200)
		header := &zip.FileHeader{Name: "baa", CompressedSize64: uint64(len(sound)), UncompressedSize64: size}
		audiotest.Must(audiotest.Must(archive.CreateRaw(header)).Write(sound))
		audiotest.Must(0, archive.Close())
		return out.Bytes()
	}
	for cause, file := range map[string][]byte{
		"nothing in it is named after a cue": zipOf(map[string][]byte{"moo": fileOf(20), "__MACOSX/._baa": nil}),
		"baa.txt: the file is text":          zipOf(map[string][]byte{"baa.txt": []byte("baa")}),
		"cut short":                          zipOf(map[string][]byte{"baa": fileOf(20)})[:60],
		"limit of 256 MiB":                   stating(1 << 40),
		"limit of 64 MiB":                    stating(65 << 20),
		"the file is damaged":                stating(100),
	} {
		if _, err := ReadZip(t.Context(), testCues, "x.zip", file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want a mention of %q", err, cause)
		}
	}
}

func TestAFolderIsAPackWithoutItsIconsAndWhatItHasReplaced(t *testing.T) {
	s := newShelf(t)
	s.write(s.beside, "Sound/Baa", fileOf(20))
	s.write(s.beside, "Sound/Baa.info", []byte("\xe3\x10\x00\x01"))
	s.write(s.beside, "Sound/Another/baa", fileOf(30))
	s.write(s.beside, "Sound/replaced/baa", fileOf(40))
	b := audiotest.Must(ReadFolder(t.Context(), testCues, "Disk 1", s.beside))
	if !bytes.Equal(b.files[0].data, fileOf(20)) || len(b.Problems) != 1 || !strings.Contains(b.Problems[0], "Another/baa") {
		t.Errorf("it has %v, and the problems %q", b.Cues(), b.Problems)
	}
}
