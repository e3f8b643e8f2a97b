//go:build ebitenginevmguest

package speaker

import (
	"io"

	ebitenaudio "github.com/hajimehoshi/ebiten/v2/audio"

	"coverdisk/engine/audio"
)

type guestConnection struct{ *ebitenaudio.Player }

func (guestConnection) Err() error { return nil }

// connect sends the stream to Ebitengine's audio package, which is all that the
// host of a play test can hear.
func connect(stream io.Reader) (connection, error) {
	player, err := ebitenaudio.NewContext(audio.MixRate).NewPlayerF32(stream)
	if err != nil {
		return nil, err
	}
	player.SetBufferSize(buffersFor("linux").player)
	player.Play()
	return guestConnection{player}, nil
}
