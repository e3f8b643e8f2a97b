//go:build !linux && !windows && !ebitenginevmguest

package speaker

func prepareDriver() error { return nil }
