package desk

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
)

var tube = gfx.Box(30, 16, gfx.Width/2, gfx.Height/2)

// The monitor shows snow while a preview gets ready. That waits for the focus to
// linger, so that sweeping it over the disks loads none of them.
const (
	lingerTicks = 4
	tuningTicks = 20
)

// monitor shows a game playing itself, at half size.
type monitor struct {
	game    *engine.Game
	coming  engine.Coming
	preview engine.Scene
	age     int
	picture *ebiten.Image
}

func (m *monitor) show(ctx *engine.Context, game *engine.Game) {
	if game != m.game {
		m.switchOff()
		m.game = game
	}
	m.age++
	if m.age == lingerTicks {
		ctx.Host.Load(game)
		m.coming = game.Demo(ctx.Host.Exhibit(game, nil))
	} else if m.age == tuningTicks {
		if m.picture == nil {
			m.picture = gfx.Surface(gfx.Width, gfx.Height)
		}
		m.preview = m.coming()
	}
	if m.preview != nil {
		m.preview.Update()
	}
}

func (m *monitor) switchOff() {
	if leaver, ok := m.preview.(engine.Leaver); ok {
		leaver.Leave()
	}
	m.game, m.coming, m.preview, m.age = nil, nil, nil, 0
}

func (m *monitor) draw(dst *ebiten.Image) {
	if m.preview == nil {
		gfx.Pose{Scale: 2}.Draw(dst, "desk/static", m.age/3, tube.Min)
	} else {
		m.picture.Fill(gfx.Black)
		m.preview.Draw(m.picture)
		half := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
		half.GeoM.Scale(0.5, 0.5)
		half.GeoM.Translate(float64(tube.Min.X), float64(tube.Min.Y))
		dst.DrawImage(m.picture, half)
	}
	gfx.Sprite(dst, "desk/glass", 0, tube.Min)
}
