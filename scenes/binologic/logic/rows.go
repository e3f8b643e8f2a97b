// Package logic holds BinoLogic's rules, and the search that deals and solves it.
package logic

import "slices"

// Op is one of the seven operations.
type Op int

// The first three change row 1, and the others fill row 2.
const (
	Not Op = iota
	Rol
	Ror
	Xor
	Or
	And
	None
	// Ops is how many there are.
	Ops
)

var opNames = [Ops]string{"Not", "Rol", "Ror", "Xor", "Or", "And", "None"}

func (op Op) String() string { return opNames[op] }

// Named finds an operation by its name.
func Named(name string) (Op, bool) {
	i := slices.Index(opNames[:], name)
	return Op(i), i >= 0
}

// Fills reports whether the operation changes row 2.
func (op Op) Fills() bool { return op >= Xor }

// Widths are the sizes of row on offer.
var Widths = []int{4, 8, 12, 16}

// Rows is a position.
type Rows struct {
	Bits            int
	One, Two, Three uint16
	Blank           bool // row 2 has not been filled, and counts as 0
}

func (r Rows) mask() uint16 { return uint16(1<<r.Bits - 1) }

// After is the position after an operation.
func (r Rows) After(op Op) Rows {
	switch op {
	case Not:
		r.One ^= r.mask()
	case Rol:
		r.One = (r.One<<1 | r.One>>(r.Bits-1)) & r.mask()
	case Ror:
		r.One = (r.One>>1 | r.One<<(r.Bits-1)) & r.mask()
	case Xor:
		r.Two ^= r.One
	case Or:
		r.Two |= r.One
	case And:
		r.Two &= r.One
	case None:
		r.Two = r.One
	}
	r.Blank = r.Blank && !op.Fills()
	return r
}

// Solved reports whether row 2 equals row 3.
func (r Rows) Solved() bool { return r.Two == r.Three }
