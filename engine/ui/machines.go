package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/font"
	"coverdisk/engine/gfx"
)

// Desk is the collection's own theme.
var Desk = &Theme{
	Paper: gfx.RGB(0x242344), Ink: gfx.RGB(0xf5eed8), Dim: gfx.RGB(0x9a9cc4), Strong: gfx.RGB(0xffc857),
	Accent: gfx.RGB(0xe8873a), OnAccent: gfx.Ink, Face: font.Bold,
	window: func(t *Theme, dst *ebiten.Image, r image.Rectangle, title string) {
		gfx.Rounded(dst, r, gfx.Ink)
		gfx.Rounded(dst, r.Inset(1), gfx.RGB(0x505486))
		gfx.Fill(dst, r.Inset(2), t.Paper)
		bar := titleBar(r.Inset(2))
		bar.Max.Y -= 2
		gfx.Fill(dst, bar, gfx.RGB(0x363761))
		for i, stripe := range []uint32{0xd13a3c, 0xe87a22, 0xfad648, 0x5ba03e, 0x356fd1} {
			for y := range bar.Dy() {
				gfx.Fill(dst, gfx.Box(bar.Max.X-34+i*5-y/2, bar.Min.Y+y, 5, 1), gfx.RGB(stripe))
			}
		}
		t.Pen().Bold().Write(dst, title, bar.Min.X+8, bar.Min.Y+2)
	},
	button: func(t *Theme, dst *ebiten.Image, r image.Rectangle, look Look) {
		face := t.ground(look, gfx.RGB(0x40427a))
		if look.Off {
			face = gfx.RGB(0x2c2c52)
		}
		gfx.Rounded(dst, r, gfx.Ink)
		light, dark := gfx.Mix(face, gfx.White, 0.25), gfx.Mix(face, gfx.Ink, 0.4)
		if look.Pressed {
			light, dark = dark, face
		}
		gfx.Fill(dst, r.Inset(1), face)
		gfx.Bevel(dst, r.Inset(1), light, dark)
	},
	well: func(t *Theme, dst *ebiten.Image, r image.Rectangle) {
		gfx.Fill(dst, r, gfx.RGB(0x17152c))
		gfx.Bevel(dst, r, gfx.RGB(0x0c0a18), gfx.RGB(0x40427a))
	},
}

// Workbench13 is the Amiga's first look: flat outlines and a striped drag bar.
var Workbench13 = &Theme{
	Paper: gfx.RGB(0x0055aa), Ink: gfx.White, Dim: gfx.RGB(0xa4c4e8), Strong: gfx.RGB(0xffaa33),
	Accent: gfx.RGB(0xff8800), OnAccent: gfx.RGB(0x000022), Face: font.Bold,
	window: func(t *Theme, dst *ebiten.Image, r image.Rectangle, title string) {
		gfx.Fill(dst, r, t.Ink)
		gfx.Fill(dst, image.Rect(r.Min.X+2, r.Min.Y+TitleHeight-2, r.Max.X-2, r.Max.Y-2), t.Paper)
		pen := t.Pen().Bold().In(t.Paper)
		pen.Write(dst, title, r.Min.X+6, r.Min.Y+2)
		for _, y := range []int{4, 9} {
			gfx.Fill(dst, image.Rect(r.Min.X+pen.Width(title)+12, r.Min.Y+y, r.Max.X-42, r.Min.Y+y+2), t.Paper)
		}
		gfx.Sprite(dst, "ui/workbench13-depth", 0, image.Pt(r.Max.X-39, r.Min.Y))
	},
	button: func(t *Theme, dst *ebiten.Image, r image.Rectangle, look Look) {
		gfx.Fill(dst, r, t.ground(look, t.Paper))
		edge := t.Ink
		if look.Pressed || look.Off {
			edge = t.OnAccent
		}
		gfx.Frame(dst, r, edge)
	},
	well: func(t *Theme, dst *ebiten.Image, r image.Rectangle) {
		gfx.Fill(dst, r, t.OnAccent)
		gfx.Frame(dst, r, t.Ink)
	},
}

// Workbench20 is the Amiga's grey look: bevels lit from the top left, and
// swapped when pressed.
var Workbench20 = &Theme{
	Paper: gfx.RGB(0xaaaaaa), Ink: gfx.Black, Dim: gfx.RGB(0x4c4c58), Strong: gfx.RGB(0x14306e),
	Accent: gfx.RGB(0x6688bb), OnAccent: gfx.White, Face: font.Bold,
	window: func(t *Theme, dst *ebiten.Image, r image.Rectangle, title string) {
		gfx.Fill(dst, r, t.Accent)
		gfx.Bevel(dst, r, gfx.White, t.Ink)
		inner := image.Rect(r.Min.X+3, r.Min.Y+TitleHeight-2, r.Max.X-3, r.Max.Y-3)
		gfx.Fill(dst, inner, t.Paper)
		gfx.Bevel(dst, inner, t.Ink, gfx.White)
		t.Pen().Bold().Write(dst, title, r.Min.X+7, r.Min.Y+3)
		gfx.Sprite(dst, "ui/workbench20-depth", 0, image.Pt(r.Max.X-23, r.Min.Y+1))
	},
	button: func(t *Theme, dst *ebiten.Image, r image.Rectangle, look Look) {
		gfx.Fill(dst, r, t.ground(look, t.Paper))
		if look.Pressed || look.On {
			gfx.Bevel(dst, r, t.Ink, gfx.White)
		} else {
			gfx.Bevel(dst, r, gfx.White, t.Ink)
		}
	},
	well: func(t *Theme, dst *ebiten.Image, r image.Rectangle) {
		gfx.Fill(dst, r, t.Paper)
		gfx.Bevel(dst, r, t.Ink, gfx.White)
	},
}

// HP48 is the calculator's liquid crystal, with its grid and its soft keys.
var HP48 = &Theme{
	Paper: gfx.RGB(0x88936d), Ink: gfx.RGB(0x000040), Dim: gfx.RGB(0x30384e), Strong: gfx.RGB(0x000040),
	Accent: gfx.RGB(0x000040), OnAccent: gfx.RGB(0xb8c498), Face: font.Bold,
	window: func(t *Theme, dst *ebiten.Image, r image.Rectangle, title string) {
		gfx.Rounded(dst, r, gfx.RGB(0x1c2026))
		glass := r.Inset(3)
		gfx.Bevel(dst, r.Inset(1), gfx.RGB(0x4a525c), gfx.Black)
		gfx.Fill(dst, glass, t.Paper)
		var grid gfx.Batch
		for x := glass.Min.X + 3; x < glass.Max.X; x += 4 {
			grid.Fill(gfx.Box(x, glass.Min.Y, 1, glass.Dy()), gfx.RGB(0x8d9872))
		}
		for y := glass.Min.Y + 3; y < glass.Max.Y; y += 4 {
			grid.Fill(gfx.Box(glass.Min.X, y, glass.Dx(), 1), gfx.RGB(0x8d9872))
		}
		grid.Draw(dst, nil)
		t.Heading().Write(dst, "{ "+title+" }", glass.Min.X+6, glass.Min.Y+2)
		gfx.Sprite(dst, "ui/annunciators", 0, image.Pt(glass.Max.X-36, glass.Min.Y+3))
		gfx.Fill(dst, gfx.Box(glass.Min.X+2, r.Min.Y+TitleHeight, glass.Dx()-4, 1), t.Ink)
	},
	button: func(t *Theme, dst *ebiten.Image, r image.Rectangle, look Look) {
		edge := t.Ink
		if look.Off {
			edge = gfx.RGB(0x6c765e)
		}
		gfx.Rounded(dst, r, edge)
		gfx.Fill(dst, r.Inset(1), t.ground(look, gfx.RGB(0x96a17a)))
		if look.Pressed {
			gfx.Frame(dst, r.Inset(1), t.Paper)
		}
	},
	well: func(t *Theme, dst *ebiten.Image, r image.Rectangle) {
		gfx.Fill(dst, r, gfx.RGB(0x96a17a))
		gfx.Frame(dst, r, t.Ink)
	},
}

// CPC is the Amstrad's yellow on blue. Each channel of each colour is 0, 128 or 255.
var CPC = &Theme{
	Paper: gfx.RGB(0x000080), Ink: gfx.RGB(0xffff00), Dim: gfx.RGB(0x8080ff), Strong: gfx.RGB(0x00ffff),
	Accent: gfx.RGB(0xff0000), OnAccent: gfx.White, Face: font.Bold,
	window: func(t *Theme, dst *ebiten.Image, r image.Rectangle, title string) {
		gfx.Fill(dst, r, gfx.RGB(0x0000ff))
		gfx.Frame(dst, r, gfx.RGB(0x0080ff))
		gfx.Fill(dst, image.Rect(r.Min.X+5, r.Min.Y+TitleHeight, r.Max.X-5, r.Max.Y-5), t.Paper)
		gfx.Pen{Face: font.Bold, Colour: t.Ink, Shadow: t.Paper}.Write(dst, title, r.Min.X+8, r.Min.Y+3)
		for i, c := range []uint32{0xff0000, 0x00ff00, 0x00ffff} {
			gfx.Fill(dst, gfx.Box(r.Max.X-38+i*11, r.Min.Y+6, 9, 5), gfx.RGB(c))
		}
	},
	button: func(t *Theme, dst *ebiten.Image, r image.Rectangle, look Look) {
		face, light := gfx.RGB(0x0000ff), gfx.RGB(0x0080ff)
		switch {
		case look.Off:
			face, light = t.Paper, face
		case look.Pressed:
			face, light = gfx.RGB(0x800000), gfx.Black
		case look.lit():
			face, light = t.Accent, gfx.RGB(0xff8080)
		}
		gfx.Fill(dst, r, face)
		gfx.Bevel(dst, r, light, gfx.Black)
	},
	well: func(t *Theme, dst *ebiten.Image, r image.Rectangle) {
		gfx.Fill(dst, r, gfx.Black)
		gfx.Frame(dst, r, gfx.RGB(0x0000ff))
	},
}
