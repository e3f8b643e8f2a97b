package audio

import (
	"coverdisk/engine/audio/pcm"
	"coverdisk/engine/audio/tracker"
)

// Tune is a piece of music: a module, or else a recording.
type Tune struct {
	Module *tracker.Module
	// Recording starts the sound anew. It may be slow, and returns nil if it fails.
	Recording func() pcm.Stream
}

// deck is a tune on its way through.
type deck struct {
	tune   *Tune
	player *tracker.Player
	reel   *reel
	played int // frames
	ended  bool
	block  block
}

// newDeck returns nil for no tune.
func newDeck(tune *Tune, repeats bool) *deck {
	switch {
	case tune == nil:
		return nil
	case tune.Module == nil:
		r := &reel{open: tune.Recording, repeats: repeats, ready: make(chan []int16, 1)}
		go r.unpack()
		return &deck{tune: tune, reel: r}
	case repeats:
		return &deck{tune: tune, player: tune.Module.Loop()}
	}
	return &deck{tune: tune, player: tune.Module.Once()}
}

func (d *deck) plays() *Tune {
	if d == nil {
		return nil
	}
	return d.tune
}

// next returns the next block, or as much of it as there is.
func (d *deck) next(pace float64, amiga bool) [][2]float32 {
	var n int
	if d.player != nil {
		d.player.Pace, d.player.Amiga = pace, amiga
		n = d.player.Fill(d.block[:])
		d.ended = n == 0
	} else if !d.ended {
		n, d.ended = d.reel.fill(&d.block)
	}
	d.played += n
	return d.block[:n]
}

// reel unpacks a recording a stretch ahead of the mixer, which never waits for it.
type reel struct {
	open    func() pcm.Stream
	repeats bool
	stream  pcm.Stream // belongs to unpack, of which one runs at a time

	ready  chan []int16 // an empty stretch is the end
	unread []int16
}

// stretchValues is half a second, in stereo.
const stretchValues = MixRate

func (r *reel) unpack() {
	var stretch []int16
	// A recording is started once in a stretch at most, so that an empty one ends.
	for started := false; len(stretch) < stretchValues; {
		if r.stream == nil {
			if started || r.open == nil || !r.start() {
				break
			}
			started = true
		}
		if piece := r.stream(); piece != nil {
			stretch = append(stretch, piece.PCM...)
		} else {
			r.stream = nil
		}
	}
	r.ready <- stretch
}

func (r *reel) start() bool {
	if stream := r.open(); stream != nil {
		r.stream = stream.As(MixRate, 2)
	}
	if !r.repeats {
		r.open = nil
	}
	return r.stream != nil
}

func (r *reel) fill(out *block) (n int, ended bool) {
	for ; n < len(out); n++ {
		if len(r.unread) == 0 {
			select {
			case r.unread = <-r.ready:
			default:
				return n, false
			}
			if len(r.unread) == 0 {
				return n, true
			}
			go r.unpack()
		}
		out[n] = [2]float32{float32(r.unread[0]) / pcm.FullScale, float32(r.unread[1]) / pcm.FullScale}
		r.unread = r.unread[2:]
	}
	return n, false
}
