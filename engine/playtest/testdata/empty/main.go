// Empty is a bare Ebitengine window, against which start-up time is measured.
package main

import (
	"fmt"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{}

func (empty) Update() error              { return nil }
func (empty) Draw(*ebiten.Image)         { fmt.Println("frame 0") }
func (empty) Layout(w, h int) (int, int) { return w, h }

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(empty{}); err != nil {
		log.Fatal(err)
	}
}
