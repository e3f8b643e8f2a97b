//go:build !linux && !ebitenginevmguest

package audio

// hushDriver has nothing to do where the drivers keep quiet.
func hushDriver() {}
