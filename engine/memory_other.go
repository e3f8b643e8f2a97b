//go:build !linux

package engine

func unpoolTextures() {}
