package hashlife

// A line of the memo fills one of the processor's cache. It has the futures of the last
// three squares with its hash, the latest first. A zeroed one is true: empty space stays empty.
type line struct {
	squares [ways]quad
	futures [ways + 1]Ref // the last stays 0, and answers for a square that is not there
}

const ways, lineBytes = 3, 64

// The memo remembers futures by the quarters of their squares. So a look-up is one read of
// memory, and the many squares that only lie between others are never made into nodes.
// It grows a chunk at a time, by linear hashing, and forgets what overflows a line.
type memo struct {
	// lines has a chunk for the first bits of each hash. One that has yet to be divided is there twice.
	lines pool[line]
	shift uint
	store pool[line] // each chunk once, and then those not yet in use
	used  int
	noted int // futures for which it has not grown

	warmed Ref // takes what is read ahead, so that the compiler keeps the reads
}

// A hash's bits from lineShift on give the line within a chunk.
const lineShift = 38

func newMemo() (m memo) {
	m.store.extend(chunk)
	m.lines, m.shift, m.used = pool[line]{m.store[0], m.store[0]}, 63, 1
	return m
}

func (m *memo) bytes() int64 { return int64(m.used) * chunk * lineBytes }

func (m *memo) line(q quad) *line {
	hash := q.hash()
	return m.lines.at(hash>>(m.shift%64)*chunk + hash>>lineShift%chunk)
}

func (m *memo) note(squares []quad, futures []Ref) {
	for i, q := range squares {
		l := m.line(q)
		l.squares[2], l.futures[2] = l.squares[1], l.futures[1]
		l.squares[1], l.futures[1] = l.squares[0], l.futures[0]
		l.squares[0], l.futures[0] = q, futures[i]
	}
	m.noted += len(squares)
}

// all visits the lines.
func (m *memo) all(yield func(*line) bool) {
	for i := uint64(0); i < uint64(m.used)*chunk && yield(m.store.at(i)); i++ {
	}
}

func (m *memo) forgetBeyond(kept int) {
	for l := range m.all {
		clear(l.squares[kept:])
		clear(l.futures[kept:])
	}
}

// price is how many futures earn the memo another chunk. It grows freely while a processor's
// caches can hold it. Beyond that, working some out again costs less than keeping them all.
func (m *memo) price() int {
	if m.bytes() < 8<<20 {
		return chunk
	}
	return ways * chunk
}

// grow divides the next chunk in two.
func (m *memo) grow() {
	if m.used == len(m.lines) {
		twice := make(pool[line], 2*len(m.lines))
		for i := range twice {
			twice[i] = m.lines[i/2]
		}
		m.lines, m.shift = twice, m.shift-1
	}
	if m.used == len(m.store) {
		m.store.enlarge()
	}
	next := 2*m.used - len(m.lines)
	m.lines[next+1] = m.store[m.used]
	m.noted -= m.price()
	m.used++
	divide(m.lines[next], m.lines[next+1], m.shift)
}

// divide moves the squares that have a bit of their hash set to the same line of an empty chunk.
func divide(low, high *[chunk]line, bit uint) {
	for i := range low {
		old := low[i]
		low[i] = line{}
		two := [2]*line{&low[i], &high[i]}
		a, b, c := old.squares[0].hash()>>(bit%64)&1, old.squares[1].hash()>>(bit%64)&1, old.squares[2].hash()>>(bit%64)&1
		// Each comes after those that went the same way.
		second, third := 1^a^b, (1^a^c)+(1^b^c)
		first, next, last := two[a], two[b], two[c]
		first.squares[0], first.futures[0] = old.squares[0], old.futures[0]
		next.squares[second], next.futures[second] = old.squares[1], old.futures[1]
		last.squares[third], last.futures[third] = old.squares[2], old.futures[2]
	}
}
