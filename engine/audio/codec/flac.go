package codec

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"log"

	"github.com/mewkiz/flac"

	"coverdisk/engine/audio/pcm"
)

func openFLAC(data []byte) (pcm.Stream, error) { return readFLAC(bytes.NewReader(data)) }

func readFLAC(file io.Reader) (pcm.Stream, error) {
	log.SetOutput(io.Discard) // the decoder logs a plea for test files on every frame at 24000 Hz
	stream, err := flac.New(file)
	if err != nil {
		return nil, errDamaged
	}
	info := stream.Info
	if info.BitsPerSample > 24 {
		return nil, errors.New("the FLAC file has more than 24 bits: save it with 16 or 24")
	}
	layout := speakersOf(int(info.NChannels))
	var values []float32
	var out pcm.Sample
	return func() *pcm.Sample {
		frame, err := stream.Next()
		if err != nil || frame.Channels.Count() != len(layout) {
			return nil
		}
		frame.BitsPerSample = cmp.Or(frame.BitsPerSample, info.BitsPerSample)
		if frame.Parse() != nil {
			return nil
		}
		fullScale := float32(int64(1) << (frame.BitsPerSample - 1))
		values = values[:0]
		for i := range int(frame.BlockSize) {
			for _, channel := range frame.Subframes {
				values = append(values, float32(channel.Samples[i])/fullScale)
			}
		}
		return layout.mix(&out, int(info.SampleRate), values)
	}, nil
}
