package optimiser

import "coverdisk/scenes/garbage/sokoban"

// offer is a push that the search may go on from.
type offer struct {
	rank   int32 // its cost, and a guess at what is left
	cost   int32
	parent int32
	from   cell // where the box was, and the collector is
	dir    sokoban.Dir
}

// queue is a heap with the lowest rank on top. container/heap would allocate for each offer.
type queue []offer

func (q *queue) push(o offer) {
	*q = append(*q, o)
	heap, i := *q, len(*q)-1
	for ; i > 0 && heap[(i-1)/2].rank > o.rank; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = o
}

func (q *queue) pop() offer {
	heap, n := *q, len(*q)-1
	top, moved, i := heap[0], heap[n], 0
	for child := 1; child < n; i, child = child, 2*child+1 {
		if child+1 < n && heap[child+1].rank < heap[child].rank {
			child++
		}
		if heap[child].rank >= moved.rank {
			break
		}
		heap[i] = heap[child]
	}
	heap[i], *q = moved, heap[:n]
	return top
}
