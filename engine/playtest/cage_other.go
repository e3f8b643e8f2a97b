//go:build !linux

package playtest

import "testing"

const caged = false

// Caged skips the test.
func Caged(t *testing.T, _ func()) bool {
	t.Skip("this test needs Linux's user namespaces")
	return false
}
