package desk

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine/audio/tracker"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
)

// The jukebox's picture: a scope for each channel, above its column of the pattern.
var (
	scopeRow    = gfx.Box(tube.Min.X+26, tube.Min.Y+7, tube.Dx()-34, 48)
	patternArea = gfx.Box(tube.Min.X, tube.Min.Y+60, tube.Dx(), 9*patternLine)

	channelColours = []gfx.Colour{
		gfx.RGB(0xfad648), gfx.RGB(0x62d8f0), gfx.RGB(0xf5809e), gfx.RGB(0x9de060),
		gfx.RGB(0xf5a04a), gfx.RGB(0xb79cff), gfx.RGB(0x7ff0d4), gfx.RGB(0xe8e4f0),
	}
	tubeGround = gfx.RGB(0x0a0d24)
	tubeSoft   = gfx.RGB(0x8e9be0)
	tubeDim    = gfx.RGB(0x39457e)
)

const patternLine = 13

func (j *jukebox) drawTube(dst *ebiten.Image) {
	gfx.Fill(dst, tube, tubeGround)
	order, row := j.shadow.Place()
	var shapes gfx.Batch
	playing := gfx.Centred(patternArea, patternArea.Dx(), patternLine)
	for y := range playing.Dy() { // a copper bar, brightest in its middle
		shapes.Fill(gfx.Box(playing.Min.X, playing.Min.Y+y, playing.Dx(), 1), gfx.Mix(gfx.RGB(0x161c58), gfx.RGB(0x3448b8), gfx.Arc(float64(y+1)/float64(playing.Dy()+1))))
	}
	count := min(j.module.Channels, len(channelColours))
	nextColumn, columns := ui.Columns(scopeRow, count, 3), make([]image.Rectangle, count)
	for channel := range columns {
		columns[channel] = nextColumn()
		j.addScope(&shapes, columns[channel], channel, count)
		shapes.Fill(gfx.Box(columns[channel].Min.X-2, patternArea.Min.Y, 1, patternArea.Dy()), gfx.Fade(tubeDim, 0.5))
	}
	shapes.Draw(dst, nil)

	gutter := gfx.Box(tube.Min.X+5, scopeRow.Min.Y+4, 19, patternLine)
	for i, text := range []string{"Pos", fmt.Sprint(order + 1), fmt.Sprint("/", len(j.module.Orders))} {
		gfx.Pen{Colour: [3]gfx.Colour{tubeSoft, gfx.White, tubeSoft}[i], Align: gfx.Middle}.Write(dst, text, gfx.Centre(gutter).X, gutter.Min.Y+i*patternLine)
	}
	for away := -4; away <= 4; away++ {
		if row+away < 0 || row+away >= tracker.Rows {
			continue
		}
		y, light := playing.Min.Y+away*patternLine, 1-0.17*float64(max(away, -away))
		number := gfx.Pen{Colour: gfx.Mix(tubeGround, gfx.RGB(0xc9c4d2), light), Align: gfx.Middle}
		number.Label(dst, fmt.Sprintf("%02d", row+away), gfx.Box(gutter.Min.X, y, gutter.Dx(), patternLine))
		for channel, cell := range j.module.Row(order, row+away)[:count] {
			drawCell(dst, gfx.Box(columns[channel].Min.X, y, columns[channel].Dx(), patternLine), cell, channelColours[channel], light)
		}
	}
}

// addScope traces a channel. Channels beyond the last scope share those that there are.
func (j *jukebox) addScope(shapes *gfx.Batch, r image.Rectangle, channel, scopes int) {
	const span = 420 // frames across the scope
	var ahead [2 * span][2]float32
	for ; channel < j.module.Channels; channel += scopes {
		j.shadow.Trace(channel, ahead[:])
	}
	// Starting where the wave rises most steeply through zero keeps it still.
	first, steepest := 0, float32(0)
	for i := 1; i < span; i++ {
		if rise := ahead[i][0] - ahead[i-1][0]; ahead[i-1][0] < 0 && ahead[i][0] >= 0 && rise > 1.1*steepest {
			first, steepest = i, rise
		}
	}
	colour, middle := channelColours[channel%scopes], gfx.Centre(r).Y
	shapes.Fill(r, tubeDim)
	shapes.Fill(r.Inset(1), gfx.RGB(0x04060f))
	r = r.Inset(2)
	height := func(x int) int {
		value := math.Tanh(2 * float64(ahead[first+x*span/(r.Dx()+1)][0]))
		return middle - gfx.Round(value*float64(r.Dy()/2-1))
	}
	for x := range r.Dx() {
		y, next := height(x), height(x+1)
		shapes.Fill(image.Rect(r.Min.X+x, min(y, middle), r.Min.X+x+1, max(y, middle)), gfx.Fade(colour, 0.2))
		shapes.Fill(image.Rect(r.Min.X+x, min(y, next), r.Min.X+x+1, max(y, next)+1), colour)
	}
}

// drawCell writes the note, and its instrument and effect as far as there is room.
func drawCell(dst *ebiten.Image, r image.Rectangle, cell tracker.Cell, colour gfx.Colour, light float64) {
	fields := []struct {
		text, blank string
		set         bool
		width       int
		colour      gfx.Colour
	}{
		{cell.Note(), "---", cell.Period > 0, 26, colour},
		{fmt.Sprintf("%02d", cell.Instrument), "--", cell.Instrument > 0, 17, gfx.White},
		{fmt.Sprintf("%X%02X", cell.Effect, cell.Value), "---", cell.Effect > 0 || cell.Value > 0, 24, tubeSoft},
	}
	for _, field := range fields {
		if field.width > r.Dx() {
			return
		}
		if !field.set {
			field.text, field.colour = field.blank, tubeDim
		}
		pen := gfx.Pen{Colour: gfx.Mix(tubeGround, field.colour, light), Align: gfx.Middle}
		pen.Label(dst, field.text, gfx.Box(r.Min.X, r.Min.Y, field.width, r.Dy()))
		r.Min.X += field.width
	}
}
