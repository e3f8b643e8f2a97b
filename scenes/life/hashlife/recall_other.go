//go:build !amd64 || purego

package hashlife

func (m *memo) recall(squares []quad, futures []Ref, unknown *askedSet) {
	recallPortable(m, squares, futures, unknown)
}
