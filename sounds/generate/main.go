// Generate brings the cues and tunes under the present folder up to date with their
// recipes and scores. It writes only those that differ, and removes those that have none.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"coverdisk/engine/audio/svx"
	"coverdisk/sounds/recipes"
	"coverdisk/sounds/score"
)

func main() {
	log.SetFlags(0)
	if _, err := os.Stat("recipes"); err != nil {
		log.Fatal("run this as: go generate ./sounds")
	}
	orphans, err := filepath.Glob("*/*.8svx")
	if err != nil {
		log.Fatal(err)
	}
	for _, recipe := range recipes.All() {
		path := filepath.FromSlash(recipe.Path())
		orphans = slices.DeleteFunc(orphans, func(p string) bool { return p == path })
		if err := update(path, recipe.Render()); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
	modules, _ := filepath.Glob("music/*.mod") // the patterns are sound
	scores, _ := filepath.Glob("music/*.score")
	orphans = append(orphans, modules...)
	for _, source := range scores {
		path := strings.TrimSuffix(source, ".score") + ".mod"
		orphans = slices.DeleteFunc(orphans, func(p string) bool { return p == path })
		if err := compose(source, path); err != nil {
			log.Fatalf("%s: %v", source, err)
		}
	}
	for _, path := range orphans {
		if err := os.Remove(path); err != nil {
			log.Fatal(err)
		}
		fmt.Println("removed", path)
	}
}

func compose(source, path string) error {
	text, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	file, err := score.Build(string(text))
	if err != nil {
		return err
	}
	if old, err := os.ReadFile(path); err == nil && score.Matches(old, file) {
		return nil
	}
	fmt.Printf("writing %s (%d KiB)\n", path, len(file)>>10)
	return os.WriteFile(path, file, 0o644)
}

func update(path string, sound svx.Sound) error {
	if old, err := os.ReadFile(path); err == nil && recipes.Matches(old, sound) {
		return nil
	}
	file, err := svx.Encode(sound, svx.Plain)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	fmt.Printf("writing %s (%.2f s)\n", path, float64(len(sound.PCM))/float64(sound.Rate))
	return os.WriteFile(path, file, 0o644)
}
