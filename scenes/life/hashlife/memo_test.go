package hashlife

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

// anySquares differ from each other in as little as one bit of one quarter.
func anySquares(random *rand.Rand, count int) []quad {
	squares := make([]quad, count)
	for i := range squares {
		var q [4]Ref
		for j := range q {
			q[j] = 1 << random.IntN(12) >> 1
		}
		squares[i] = quadOf(q)
	}
	return squares
}

func futureOf(q quad) Ref { return Ref(q.hash() >> 40) }

func noteAll(m *memo, squares []quad) {
	for _, q := range squares {
		m.note([]quad{q}, []Ref{futureOf(q)})
	}
}

func (l *line) holds(q quad) bool { return slices.Contains(l.squares[:], q) }

func TestALineFillsOneOfTheCache(t *testing.T) {
	if size := unsafe.Sizeof(line{}); size != lineBytes {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestEveryWayToRecallAnswersWhatTheLinesHold(t *testing.T) {
	random, m := rand.New(rand.NewPCG(1, 1)), newMemo()
	for count := 1; count <= mostAsked; count++ {
		noteAll(&m, anySquares(random, 40))
		if count%100 == 0 {
			m.grow()
		}
		squares := anySquares(random, count)
		for name, recall := range map[string]func(*memo, []quad, []Ref, *askedSet){"fastest": (*memo).recall, "portable": recallPortable} {
			futures, unknown := make([]Ref, count), askedSet{}
			recall(&m, squares, futures, &unknown)
			for i, q := range squares {
				held, known := m.line(q).holds(q), unknown[i/64]>>(i%64)&1 == 0
				if known != held || known && futures[i] != futureOf(q) || !known && futures[i] != 0 {
					t.Fatalf("%s: square %d of %d is held: %v, known: %v, as %d", name, i, count, held, known, futures[i])
				}
			}
		}
	}
}

func TestGrowingForgetsNothing(t *testing.T) {
	random, m := rand.New(rand.NewPCG(2, 2)), newMemo()
	for range 9 {
		squares := anySquares(random, 3000)
		noteAll(&m, squares)
		squares = slices.DeleteFunc(squares, func(q quad) bool { return !m.line(q).holds(q) })
		m.grow()
		for _, q := range squares {
			l := m.line(q)
			if way := slices.Index(l.squares[:], q); way < 0 || l.futures[way] != futureOf(q) {
				t.Fatalf("with %d chunks, %x is lost", m.used, q)
			}
		}
	}
}

func TestEachStepHasItsOwnPaceBesideTheRefs(t *testing.T) {
	paces := []pair{0, paceOf(0, 1)}
	for step := range MaxStep + 1 {
		paces = append(paces, paceOf(step, 0))
	}
	const refBits = leafBit | (1<<placeBits - 1)
	for i, pace := range paces {
		if slices.Index(paces, pace) != i || pace&pairOf(refBits, refBits) != 0 {
			t.Errorf("pace %d is %x", i, pace)
		}
	}
}
