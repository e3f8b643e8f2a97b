// Generate brings built-in.zip up to date with the recipes and scores. A sound that
// still matches its source stays as it is, since processors round differently.
package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"coverdisk/engine/audio/svx"
	"coverdisk/sounds"
	"coverdisk/sounds/recipes"
	"coverdisk/sounds/score"
)

func main() {
	log.SetFlags(0)
	if _, err := os.Stat("recipes"); err != nil {
		log.Fatal("run this as: go generate ./sounds")
	}
	files := map[string][]byte{}
	var err error
	for _, recipe := range recipes.All() {
		if files[recipe.Path()], err = render(recipe.Path(), recipe.Render()); err != nil {
			log.Fatalf("%s: %v", recipe.Path(), err)
		}
	}
	scores, _ := fs.Glob(os.DirFS("."), "music/*.score") // the pattern is sound
	for _, source := range scores {
		path := strings.TrimSuffix(source, ".score") + ".mod"
		if files[path], err = compose(source, path); err != nil {
			log.Fatalf("%s: %v", source, err)
		}
	}
	if err := pack(files); err != nil {
		log.Fatal(err)
	}
}

func compose(source, path string) ([]byte, error) {
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	file, err := score.Build(string(text))
	if err != nil {
		return nil, err
	}
	if old, err := fs.ReadFile(sounds.FS, path); err == nil && score.Matches(old, file) {
		return old, nil
	}
	fmt.Printf("writing %s (%d KiB)\n", path, len(file)>>10)
	return file, nil
}

func render(path string, sound svx.Sound) ([]byte, error) {
	if old, err := fs.ReadFile(sounds.FS, path); err == nil && recipes.Matches(old, sound) {
		return old, nil
	}
	fmt.Printf("writing %s (%.2f s)\n", path, float64(len(sound.PCM))/float64(sound.Rate))
	return svx.Encode(sound, svx.Plain)
}

func pack(files map[string][]byte) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(path)
		if err == nil {
			_, err = entry.Write(files[path])
		}
		if err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile("built-in.zip", packed.Bytes(), 0o644)
}
