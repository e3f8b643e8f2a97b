package solver

// A waiting move's key is its weight, and then its rank in rankBits bits.
const (
	rankBits  = 54
	maxWeight = 1<<(64-rankBits) - 1
)

// What a move adds to a position's weight, unless an advisor chose it.
const (
	moveWeight = 1
	// A box has many landings that come to much the same, so each box's best is
	// tried before any box's second best.
	secondWeight  = 4
	setbackWeight = 1 // it loses progress or cuts the floor
	doubtWeight   = 1 // it leaves a doubtful corral, advised or not
)

func (o *option) key() uint64 { return uint64(o.weight)<<rankBits | o.rank }

// ranking packs values into one number, with the most important first.
type ranking uint64

func (r *ranking) put(bits, value int) { *r = *r<<bits | ranking(min(max(value, 0), 1<<bits-1)) }

// rank orders options, lowest first.
func (s *search) rank(o *option) uint64 {
	var r ranking
	if s.strategy.astrayFirst {
		r.put(6, int(o.astray))
		r.put(9, s.planSteps-int(o.steps))
	} else {
		r.put(9, s.planSteps-int(o.steps))
		r.put(6, int(o.astray))
	}
	r.put(6, int(o.regions))
	if s.strategy.hotFirst {
		r.put(6, int(o.hot))
		r.put(6, int(o.pinch))
	} else {
		r.put(6, int(o.pinch))
		r.put(6, int(o.hot))
	}
	r.put(7, (s.size()-int(o.room))>>s.roomShift)
	if s.strategy.farFirst {
		r.put(11, 1<<11-1-int(o.dist))
	} else {
		r.put(11, int(o.dist))
	}
	r.put(3, int((s.boxKey[o.from]^s.walkKey[o.to])*s.salt>>61))
	return uint64(r)
}

// weigh ranks and weighs the options of one box.
func (s *search) weigh(options []option, now *features) {
	var best *option
	for i := range options {
		o := &options[i]
		if o.rank, o.weight = s.rank(o), moveWeight+secondWeight; !o.keeps(now) {
			o.weight += setbackWeight
		}
		if best == nil || o.rank < best.rank {
			best = o
		}
	}
	if best != nil {
		best.weight -= secondWeight
	}
}
