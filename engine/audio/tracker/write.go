package tracker

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Write returns the module as a file of 31 samples.
func (m *Module) Write() ([]byte, error) {
	var header struct {
		Title   [titleSize]byte
		Samples [31]sampleHeader
		Song    songHeader
		Mark    [4]byte
	}
	if len(m.Instruments) > len(header.Samples) || len(m.Orders) > maxOrders || len(m.Patterns) > 64 {
		return nil, errors.New("a module has room for 31 instruments, 64 patterns and 128 orders")
	}
	copy(header.Title[:], m.Title)
	switch {
	case m.Channels == 4:
		copy(header.Mark[:], "M.K.")
	case m.Channels < 10:
		copy(header.Mark[:], fmt.Sprint(m.Channels, "CHN"))
	default:
		copy(header.Mark[:], fmt.Sprint(m.Channels, "CH"))
	}
	header.Song = songHeader{Length: uint8(len(m.Orders)), Restart: uint8(m.Restart)}
	for i, pattern := range m.Orders {
		header.Song.Orders[i] = uint8(pattern)
	}
	var body []byte
	for c := range m.cells() {
		body = append(body, c.Instrument&0xF0|byte(c.Period>>8), byte(c.Period), c.Instrument<<4|byte(c.Effect), c.Value)
	}
	for i := range header.Samples {
		var in Instrument
		if i < len(m.Instruments) {
			in = m.Instruments[i]
		}
		if (len(in.Data)|in.LoopStart|in.LoopLength)%2 == 1 || len(in.Data) >= 1<<17 {
			return nil, fmt.Errorf("instrument %d is not a whole number of words, below 65536", i+1)
		}
		header.Samples[i] = sampleHeader{
			Length: uint16(len(in.Data) / 2), Finetune: uint8(in.Finetune & 15), Volume: uint8(in.Volume),
			LoopStart: uint16(in.LoopStart / 2), LoopLength: uint16(max(in.LoopLength/2, 1)),
		}
		copy(header.Samples[i].Name[:], in.Name)
		for _, value := range in.Data {
			body = append(body, byte(value))
		}
	}
	file, err := binary.Append(nil, binary.BigEndian, &header)
	return append(file, body...), err
}
