package hashlife

import "testing"

func TestFreedPlacesAreUsedAgainAndKeptOnesStay(t *testing.T) {
	const count = 3 * chunk
	var c catalogue[quad]
	c.open(0)
	square := func(n uint32) *quad { return &quad{north: pair(n)} }
	live := make(marks, count/64+1)
	for n := uint32(1); n <= count; n++ {
		if place := c.find(square(n)).place(); n%3 == 0 {
			live.set(place)
		}
	}
	c.keep(live)
	if want := c.bytesFor(count / 3); c.bytes() != want {
		t.Errorf("it holds %d bytes, want %d", c.bytes(), want)
	}
	// Twice as many as were freed, so that the index grows too.
	for n := uint32(count + 1); n <= count+count/3*4; n++ {
		if r := c.find(square(n)); *c.at(r) != *square(n) || r != c.find(square(n)) {
			t.Fatalf("square %d is not found again", n)
		}
	}
	for n := uint32(3); n <= count; n += 3 {
		if r := c.find(square(n)); r != Ref(n) {
			t.Fatalf("square %d has moved to %d", n, r)
		}
	}
	if want := uint32(count / 3 * 5); c.top != want {
		t.Errorf("it has given out %d places, want %d", c.top, want)
	}
}
