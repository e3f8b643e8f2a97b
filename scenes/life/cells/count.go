package cells

import (
	"math/big"
	"math/bits"
	"strconv"
)

// Count is a number of cells. Its 128 bits hold the whole plane, 2^124 cells,
// so it cannot overflow.
type Count struct{ high, low uint64 }

// CountOf is n as a Count.
func CountOf(n uint64) Count { return Count{low: n} }

// Plus is the sum of two counts.
func (c Count) Plus(d Count) Count {
	low, carry := bits.Add64(c.low, d.low, 0)
	return Count{c.high + d.high + carry, low}
}

// Float is the count to within rounding, for graphs and estimates.
func (c Count) Float() float64 { return float64(c.high)*(1<<64) + float64(c.low) }

// String is the exact count in decimal.
func (c Count) String() string {
	if c.high == 0 {
		return strconv.FormatUint(c.low, 10)
	}
	n := new(big.Int).SetUint64(c.high)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(c.low)).String()
}
