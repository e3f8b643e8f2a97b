package main

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"runtime"
	"testing"
)

func TestAtlasesAreUpToDate(t *testing.T) {
	sheets, err := paintSheets("..")
	if err != nil {
		t.Fatal(err)
	}
	for name, sheet := range sheets {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			atlas, index := pack(sheet)
			if atlas.H > 2048 {
				t.Errorf("the atlas is %d high, which doubles its texture to 16 MB", atlas.H)
			}
			storedIndex, _ := os.ReadFile("../atlas/" + name + ".json")
			encoded, _ := os.ReadFile("../atlas/" + name + ".png")
			stored, err := png.Decode(bytes.NewReader(encoded))
			if err != nil || string(storedIndex) != index || stored.Bounds() != atlas.Bounds() {
				t.Fatal("the atlas is missing or laid out differently: run go generate ./sprites")
			}
			// Processors that fuse multiply and add round a few computed edges the other way.
			allowed := atlas.W * atlas.H / 500
			if runtime.GOARCH == "amd64" {
				allowed = 0
			}
			for y := range atlas.H {
				for x := range atlas.W {
					if color.NRGBAModel.Convert(stored.At(x, y)) != atlas.NRGBAAt(x, y) {
						allowed--
					}
				}
			}
			if allowed < 0 {
				t.Error("the atlas differs from its sources: run go generate ./sprites")
			}
		})
	}
}
