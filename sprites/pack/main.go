// Pack paints the sheets of sprites/art and packs each into sprites/atlas.
// Run it from sprites/, as go generate does; name sheets to pack only those.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"coverdisk/sprites/paint"
)

func main() {
	names := os.Args[1:]
	if len(names) == 0 {
		names = slices.Sorted(maps.Keys(painters))
	}
	for _, name := range names {
		if err := write(name); err != nil {
			log.Fatal(err)
		}
	}
}

func write(name string) error {
	atlas, index, err := build(".", name)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, atlas.NRGBA); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join("atlas", name+".png"), encoded.Bytes(), 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join("atlas", name+".json"), []byte(index), 0o644)
}

// build reads a sheet's drawings, hands them to its painter and packs the result.
func build(root, name string) (atlas *paint.Picture, index string, err error) {
	painter, ok := painters[name]
	if !ok {
		return nil, "", fmt.Errorf("there is no sheet %q in pack/sheets.go", name)
	}
	drawings, err := filepath.Glob(filepath.Join(root, "art", name, "*.px"))
	if err != nil {
		return nil, "", err
	}
	sheet := paint.Sheet{}
	for _, path := range drawings {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, "", err
		}
		if err := sheet.Read(string(source)); err != nil {
			return nil, "", fmt.Errorf("%s: %w", path, err)
		}
	}
	painter(sheet)
	atlas, index = pack(sheet)
	return atlas, index, nil
}
