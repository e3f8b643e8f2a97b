//go:build !ebitenginevmguest

package speaker

import (
	"cmp"
	"io"
	"runtime"
	_ "unsafe" // for go:linkname

	"github.com/ebitengine/oto/v3"

	"coverdisk/engine/audio"
)

// Oto allows one context in a program's life, even if that one has failed for
// good. Each context has a driver of its own, so a dead one can be followed by
// another once this flag is cleared. A test notices if the flag is renamed.
//
//go:linkname contextCreated github.com/ebitengine/oto/v3.contextCreated
var contextCreated bool

type otoConnection struct {
	*oto.Player
	device *oto.Context
}

func (c otoConnection) Err() error { return cmp.Or(c.device.Err(), c.Player.Err()) }

func (c otoConnection) Close() error {
	c.PauseAndStopReading()
	return nil
}

// connect uses Oto directly, because Ebitengine's audio package ends the game
// when there is no device.
func connect(stream io.Reader) (connection, error) {
	if err := prepareDriver(); err != nil {
		return nil, err
	}
	sizes := buffersFor(runtime.GOOS)
	contextCreated = false
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      audio.MixRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      sizes.device,
		ApplicationName: "Coverdisk",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := device.Err(); err != nil {
		return nil, err
	}
	player := device.NewPlayer(stream)
	player.SetBufferSize(audio.BytesIn(sizes.player))
	player.Play()
	return otoConnection{player, device}, nil
}
