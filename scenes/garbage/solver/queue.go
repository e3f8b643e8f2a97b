package solver

// candidate is a move that waits to be tried.
type candidate struct {
	key  uint64 // its weight, then its rank
	node int32
	// resume is set on the last of a batch: it is 1 more than the move's index
	// among the node's options.
	resume int32
	move
}

// candidates is a binary heap, written out because container/heap boxes every element.
type candidates []candidate

func (b *candidates) push(c candidate) {
	heap := append(*b, c)
	i := len(heap) - 1
	for ; i > 0 && c.before(&heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *b = c, heap
}

func (b *candidates) pop() candidate {
	heap := *b
	top, last := heap[0], heap[len(heap)-1]
	heap = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].before(&heap[child]) {
			child++
		}
		if !heap[child].before(&last) {
			break
		}
		heap[i] = heap[child]
	}
	if len(heap) > 0 {
		heap[i] = last
	}
	*b = heap
	return top
}

func (c *candidate) before(other *candidate) bool { return c.key < other.key }
