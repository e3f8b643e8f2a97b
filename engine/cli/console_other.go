//go:build !windows

package cli

func closeOwnConsole() {}
