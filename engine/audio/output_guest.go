//go:build ebitenginevmguest

package audio

import (
	"io"

	ebitenaudio "github.com/hajimehoshi/ebiten/v2/audio"
)

// start sends the stream to Ebitengine's audio package, which is all that the
// host of a play test can hear.
func (o *Output) start(stream io.Reader) {
	player, err := ebitenaudio.NewContext(MixRate).NewPlayerF32(stream)
	if err != nil {
		o.mixer.goUnheard()
		o.err.Store(&err)
		return
	}
	player.SetBufferSize(playerBuffer)
	player.Play()
	guestPlayer = player
}

// guestPlayer keeps the player from the garbage collector, which would close it.
var guestPlayer *ebitenaudio.Player
