// Package calc is YaBoing II's stack calculator.
package calc

import (
	"math"
	"strconv"
)

// Places is how many numbers the stack holds.
const Places = 4

// Token is one input: a digit from 0 to 9, or one of the constants.
type Token int

const (
	Mystery Token = 10 + iota // pushes a hidden number
	Plus
	Minus
	Times
	Divide
	Pop
	Swap
	// The original has none of the rest.
	Dup    // copies the top entry
	Square // multiplies it by itself
	Join   // the magnet: 19 and 88 become 1988
	Split  // the splitter: 1988 becomes 1 and 988
	Equals // leaves the stack alone
	// Tokens is how many there are.
	Tokens
)

func (t Token) String() string {
	if t < Mystery {
		return strconv.Itoa(int(t))
	}
	return [...]string{"?", "+", "−", "×", "÷", "POP", "SWAP", "DUP", "SQUARE", "JOIN", "SPLIT", "="}[t-Mystery]
}

// Pushes reports whether the token is a number.
func (t Token) Pushes() bool { return t <= Mystery }

// Entry is a number on the stack, and the sum that made it.
type Entry struct {
	Value uint32
	Sum   string
	loose bool // the sum needs brackets before it is multiplied
}

// Stack is the calculator. The zero value is empty, and a copy is independent.
type Stack struct {
	entries [Places]Entry
	depth   int
}

// Entries lists the stack oldest first, so the top is last.
func (s Stack) Entries() []Entry { return s.entries[:s.depth] }

// Top is the entry that scores. An empty stack's is 0.
func (s Stack) Top() Entry {
	if s.depth == 0 {
		return Entry{}
	}
	return s.entries[s.depth-1]
}

// Effect is what was notable about an input.
type Effect int

const (
	Plain    Effect = iota
	Nothing         // there were too few entries
	Dropped         // a fifth entry dropped the bottom one
	Overflow        // only the low 32 bits were kept
	Floored         // a negative difference became 0
	ByZero          // the stack was emptied
)

// Enter returns the stack after an input. Hidden is what Mystery pushes.
func (s Stack) Enter(token Token, hidden uint32) (Stack, Effect) {
	switch {
	case token == Mystery:
		return s.push(hidden)
	case token.Pushes():
		return s.push(uint32(token))
	case token == Pop && s.depth > 0:
		s.depth--
		return s, Plain
	case token == Equals:
		return s, Plain
	case token == Dup && s.depth > 0:
		return s.push(s.Top().Value)
	case token == Square && s.depth > 0:
		result, effect := combine(s.Top(), Times, s.Top())
		s.entries[s.depth-1] = result
		return s, effect
	case token == Split:
		return s.split()
	case s.depth < 2:
		return s, Nothing
	}
	x, y := s.entries[s.depth-2], s.entries[s.depth-1]
	switch {
	case token == Swap:
		s.entries[s.depth-2], s.entries[s.depth-1] = y, x
		return s, Plain
	case token == Divide && y.Value == 0:
		return Stack{}, ByZero
	}
	result, effect := combine(x, token, y)
	s.depth--
	s.entries[s.depth-1] = result
	return s, effect
}

func (s Stack) push(value uint32) (Stack, Effect) {
	effect := Plain
	if s.depth == Places {
		copy(s.entries[:], s.entries[1:])
		s.depth, effect = s.depth-1, Dropped
	}
	s.entries[s.depth] = Entry{Value: value, Sum: strconv.FormatUint(uint64(value), 10)}
	s.depth++
	return s, effect
}

// above is the least power of ten with more digits than a number.
func above(n uint64) uint64 {
	power := uint64(10)
	for power <= n {
		power *= 10
	}
	return power
}

func (s Stack) split() (Stack, Effect) {
	whole := s.Top().Value
	if whole < 10 {
		return s, Nothing
	}
	place := uint32(above(uint64(whole)) / 10)
	s.depth--
	s, _ = s.push(whole / place)
	return s.push(whole % place)
}

// Of is a stack that holds some numbers, oldest first.
func Of(values ...uint32) (s Stack) {
	for _, value := range values {
		s, _ = s.push(value)
	}
	return s
}

func combine(x Entry, op Token, y Entry) (Entry, Effect) {
	a, b, effect := uint64(x.Value), uint64(y.Value), Plain
	var exact uint64
	switch op {
	case Plus:
		exact = a + b
	case Times:
		exact = a * b
	case Join:
		// Only ten digits after ten more can pass 64 bits, and those have overflowed anyway.
		exact = a*above(b) + b
		if a > math.MaxUint32/above(b) {
			exact |= 1 << 32
		}
	case Divide:
		exact = a / b
	case Minus:
		if exact = a - min(a, b); b > a {
			effect = Floored
		}
	}
	left, right := x.Sum, y.Sum
	if x.loose && (op == Times || op == Divide) {
		left = "(" + left + ")"
	}
	if y.loose && op != Plus || op == Divide && y.Sum != strconv.FormatUint(b, 10) {
		right = "(" + right + ")"
	}
	result := Entry{Value: uint32(exact), Sum: left + " " + op.String() + " " + right, loose: op != Times}
	if exact > math.MaxUint32 {
		effect, result.Sum, result.loose = Overflow, "wrapped("+result.Sum+")", false
	}
	return result, effect
}
