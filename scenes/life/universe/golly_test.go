package universe_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"coverdisk/engine/files"
	"coverdisk/scenes/life/lifetest"
	"coverdisk/scenes/life/patfile"
	"coverdisk/scenes/life/universe"
)

// BenchmarkAgreementWithGolly compares populations at generation 256, from each
// engine and from the automatic choice, on every pattern that Golly ships in a
// rule that we support.
func BenchmarkAgreementWithGolly(b *testing.B) {
	lifetest.NeedGolly(b)
	agreed := 0
	for _, folder := range []string{"Life", "HashLife", "Life-Like"} {
		err := filepath.WalkDir(filepath.Join(lifetest.GollyPatterns, folder), func(path string, entry fs.DirEntry, err error) error {
			if ext := filepath.Ext(path); err != nil || entry.IsDir() || ext == ".lua" || ext == ".zip" {
				return err
			}
			data, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			if patfile.Sniff(data) != files.Certain {
				b.Errorf("%s is not known as a pattern", path)
			}
			file, err := patfile.Read(b.Context(), data, patfile.Options{})
			if err != nil && strings.Contains(err.Error(), "is not supported") {
				return nil
			} else if err != nil {
				b.Errorf("%s: %v", path, err)
			} else if agrees(b, path, data, file) {
				agreed++
			}
			return nil
		})
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(agreed), "files-agree")
}

func agrees(b *testing.B, path string, data []byte, file patfile.File) bool {
	if strings.Contains(string(data), "rule = LifeHistory") {
		// Golly would count the marked dead cells too, so it gets the live ones.
		var text strings.Builder
		path = filepath.Join(b.TempDir(), "live.rle")
		if err := patfile.WriteRLE(&text, file); err != nil || os.WriteFile(path, []byte(text.String()), 0o644) != nil {
			b.Fatal("cannot write ", path)
		}
	}
	algorithm := "HashLife"
	if file.Rule.Wraps() {
		algorithm = "QuickLife"
	}
	// Golly's -m is the generation to stop at, counting from the file's own.
	out, err := exec.Command("bgolly", "-a", algorithm, "-m", fmt.Sprint(file.Generation+256), "-i", "256", path).Output()
	if err != nil {
		b.Fatalf("%s: %v", path, err)
	}
	want, ok := lifetest.LastNumber(out), true
	for _, engine := range []universe.Engine{"", universe.HashLife, universe.Tiles} {
		if engine == universe.Tiles && file.Pattern.BlockCount() > 300_000 {
			continue
		}
		u := universe.New(file.Pattern, file.Rule, universe.Options{Only: engine, Memory: 4 << 30})
		if _, err := u.Advance(b.Context(), 256); err != nil || u.Population().String() != want {
			b.Errorf("%s on %q: %v cells, Golly has %s (%v)", path, engine, u.Population(), want, err)
			ok = false
		}
	}
	return ok
}
