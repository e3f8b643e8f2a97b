//go:build !linux

package hashlife

func allocate[T any](length int) []T { return make([]T, length) }
