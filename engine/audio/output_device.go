//go:build !ebitenginevmguest

package audio

import (
	"cmp"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// deviceError words the driver's error, which runs to many lines, for a player.
type deviceError struct {
	message string
	cause   error
}

func (e deviceError) Error() string { return e.message }
func (e deviceError) Unwrap() error { return e.cause }

// start uses Oto directly, because Ebitengine's audio package ends the game
// when there is no device.
func (o *Output) start(stream io.Reader) {
	go func() {
		err := playUntilLost(stream)
		o.mixer.goUnheard()
		o.err.Store(&err)
	}()
}

func playUntilLost(stream io.Reader) error {
	hushDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      MixRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      deviceBuffer,
		ApplicationName: "Coverdisk",
	})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		return deviceError{"no sound device was found", err}
	}
	player := device.NewPlayer(stream)
	player.SetBufferSize(bytesIn(playerBuffer))
	player.Play()
	for err == nil {
		time.Sleep(time.Second / 2)
		err = cmp.Or(device.Err(), player.Err())
	}
	return deviceError{"the sound device was lost", err}
}
