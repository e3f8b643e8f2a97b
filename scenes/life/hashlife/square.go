package hashlife

// A Ref names a square: its place among the nodes or, with leafBit set, among the
// leaves. 0 is the empty square of any size.
type Ref uint32

const (
	leafBit Ref = 1 << 31
	// placeBits leaves three bits spare, which the memo uses for a pace.
	placeBits = 28
)

func (r Ref) place() uint32 { return uint32(r) % (1 << placeBits) }

// A Square is 2^Level cells across. As a root it is centred on the origin.
type Square struct {
	Ref   Ref
	Level int
}

// A pair is two squares side by side, with the western one in the low half.
type pair uint64

func pairOf(west, east Ref) pair { return pair(west) | pair(east)<<32 }

func (p pair) west() Ref { return Ref(p) }
func (p pair) east() Ref { return Ref(p >> 32) }

func (p pair) in(nodes pool[quad]) (west, east *quad) {
	return nodes.at(uint64(p.west().place())), nodes.at(uint64(p.east().place()))
}

// paceOf is added to the north of a square whose future lies less far ahead than it
// can see, to tell that future from others in the memo.
func paceOf(step, phase int) pair {
	n := Ref(1 + step + phase*(MaxStep+1))
	return pairOf(n%8<<placeBits, n/8<<placeBits)
}

// inner is the middle two of four squares in a row.
func inner(west, east pair) pair { return west>>32 | east<<32 }

// A quad is a square, given by its quarters. It need not have a Ref of its own.
type quad struct{ north, south pair }

func quadOf(q [4]Ref) quad { return quad{pairOf(q[0], q[1]), pairOf(q[2], q[3])} }

func (q quad) hash() uint64 { return uint64(q.north*golden + q.south*silver) }

func (q quad) quarters() [4]Ref {
	return [4]Ref{q.north.west(), q.north.east(), q.south.west(), q.south.east()}
}

// Quarters are a node's: north-west, north-east, south-west and south-east.
func (t *Tree[L]) Quarters(r Ref) [4]Ref { return t.node(r).quarters() }

// Join finds the node with these quarters, or makes it.
func (t *Tree[L]) Join(quarters [4]Ref) Ref { return t.nodes.find(new(quadOf(quarters))) }

// Leaf gives a leaf's cells, which the caller must not change.
func (t *Tree[L]) Leaf(r Ref) *L { return t.leaves.at(r) }

// Intern finds the leaf with these cells, or makes it.
func (t *Tree[L]) Intern(l *L) Ref { return t.leaves.find(l) }

func (t *Tree[L]) node(r Ref) *quad { return t.nodes.at(r) }

// Padded puts empty rings round a root until it has the given level.
func (t *Tree[L]) Padded(root Square, level int) Square {
	for ; root.Level < level; root.Level++ {
		var outer [4]Ref
		for i, quarter := range t.Quarters(root.Ref) {
			var corner [4]Ref
			corner[3-i] = quarter
			outer[i] = t.Join(corner)
		}
		root.Ref = t.Join(outer)
	}
	return root
}

// Cropped strips the empty rings from around a root.
func (t *Tree[L]) Cropped(root Square) Square {
	for ; root.Level > rootLevel; root.Level-- {
		var middle [4]Ref
		for i, quarter := range t.Quarters(root.Ref) {
			outer := t.Quarters(quarter)
			middle[i], outer[3-i] = outer[3-i], 0
			if outer != [4]Ref{} {
				return root
			}
		}
		root.Ref = t.Join(middle)
	}
	return root
}
