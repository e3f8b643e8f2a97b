package solver

// space is the feature space: the waiting moves, in a bucket for each kind of
// position that they start from.
type space struct {
	buckets     []bucket
	places      map[place]int32
	turn        int  // the bucket that is being served
	rota, round int  // where the rotation has come to
	urgent      bool // the newest bucket goes first
	waiting     int  // candidates in all buckets
}

// place is the features that a bucket's positions share.
type place struct{ steps, regions, astray, pinch, hot int16 }

// beats reports whether p is at least as good as q in every way.
func (p place) beats(q place) bool {
	return p.steps >= q.steps && p.regions <= q.regions && p.astray <= q.astray && p.pinch <= q.pinch && p.hot <= q.hot
}

type bucket struct {
	candidates
	place  place
	beaten int // by so many other buckets
}

func newSpace() space { return space{places: map[place]int32{}} }

func (s *space) bytes() int {
	n := 0
	for i := range s.buckets {
		n += 100 + 24*cap(s.buckets[i].candidates)
	}
	return n
}

// bucketAt finds or makes a bucket.
func (s *space) bucketAt(p place) int32 {
	if i, ok := s.places[p]; ok {
		return i
	}
	fresh := bucket{place: p}
	for i := range s.buckets {
		if other := &s.buckets[i]; other.place.beats(p) {
			fresh.beaten++
		} else if p.beats(other.place) {
			other.beaten++
		}
	}
	s.places[p], s.buckets = int32(len(s.buckets)), append(s.buckets, fresh)
	// A position that nothing beats is followed up at once, so that an easy
	// level with many boxes costs one step a box and not a round of steps.
	s.urgent = fresh.beaten == 0
	return s.places[p]
}

func (s *space) add(into int32, c candidate) {
	s.buckets[into].push(c)
	s.waiting++
}

// passTurn moves on to the next bucket with a candidate, of which there must be
// one. A bucket that many others beat sits out some rounds.
func (s *space) passTurn() {
	if s.turn = len(s.buckets) - 1; s.urgent {
		s.urgent = false
		return
	}
	for {
		if s.rota++; s.rota >= len(s.buckets) {
			s.rota, s.round = 0, s.round+1
		}
		s.turn = s.rota
		if b := &s.buckets[s.turn]; len(b.candidates) > 0 && s.round%(1+min(b.beaten/2, 20)) == 0 {
			return
		}
	}
}

// take gives the best candidate of the bucket whose turn it is.
func (s *space) take() (candidate, bool) {
	b := &s.buckets[s.turn]
	if len(b.candidates) == 0 {
		return candidate{}, false
	}
	s.waiting--
	return b.pop(), true
}
