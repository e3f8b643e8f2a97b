package engine

import "github.com/ebitengine/purego"

// unpoolTextures has glibc give each large block back to the system when it is freed. Left to
// itself, it sees the graphics driver free a texture, takes that size for usual, and keeps all later ones.
func unpoolTextures() {
	mallopt, err := purego.Dlsym(purego.RTLD_DEFAULT, "mallopt")
	if err != nil {
		return // another C library
	}
	const trimThreshold, mmapThreshold = -1, -3 // from malloc.h
	for parameter, bytes := range map[int]uintptr{mmapThreshold: 256 << 10, trimThreshold: 1 << 20} {
		purego.SyscallN(mallopt, uintptr(parameter), bytes)
	}
}
