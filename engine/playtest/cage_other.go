//go:build !linux

package playtest

import (
	"syscall"
	"testing"
)

func rootedIn(string) *syscall.SysProcAttr { return nil }

// NeedNamespaces skips the test.
func NeedNamespaces(t testing.TB) { t.Skip("this test needs Linux's user namespaces") }
