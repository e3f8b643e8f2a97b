package targets

import (
	"image"
	"slices"

	"coverdisk/scenes/yaboing/calc"
	"coverdisk/scenes/yaboing/hunt"
)

// Kind is what touching a piece does.
type Kind int

const (
	Ball  Kind = iota // is entered, and gone
	Trash             // pops, and stays
	Virus             // bites
	Guru              // the same
)

var kinds = map[string]Kind{"trash": Trash, "virus": Virus, "guru": Guru}

// Piece is anything that the pointer can touch.
type Piece struct {
	hunt.Ball
	Kind Kind
	// Spared is set until the pointer is clear of a piece that appeared under it, or that it has just touched.
	Spared bool

	// Aim is where one that lunges is going, once it has made up its mind.
	Aim image.Point

	lunges bool
	path   path // nil for one that goes its own way
}

// path is a place at each age, in fine parts.
type path func(age int) image.Point

// Bites reports whether it is a hazard.
func (p *Piece) Bites() bool { return p.Kind >= Virus }

func (p *Piece) move(pointer image.Point) {
	at := p.At().Mul(hunt.Fine)
	switch beat := p.beat(); {
	case p.path != nil:
		p.Lead(p.path(p.Age + 1))
	case beat < stalkTicks:
		p.Aim = pointer
		p.Move(pointer)
	case beat < stalkTicks+crouchTicks:
		p.Lead(at)
	default:
		way := p.Aim.Sub(p.At())
		gap := max(hunt.Distance(p.Aim, p.At()), 1)
		p.Lead(at.Add(way.Mul(min(lungeSpeed, gap) * hunt.Fine).Div(gap)))
	}
}

// One that lunges stalks the pointer, crouches for a warning, and springs at where it was.
const (
	stalkTicks, crouchTicks, springTicks = 90, 36, 44
	lungeSpeed                           = 7
)

func (p *Piece) beat() int {
	if !p.lunges {
		return 0
	}
	return (p.Age + 57*(p.ID-1)) % (stalkTicks + crouchTicks + springTicks)
}

// Lunging reports whether it is crouching or springing.
func (p *Piece) Lunging() bool { return p.beat() >= stalkTicks }

// turn is a whole period, in the parts that paths take.
const turn = 1 << 14

const hopHeight = 70

var (
	gaits = map[string]hunt.Gait{"at": hunt.Hovering, "shy": hunt.Darting, "creep": hunt.Lurking, "lunge": hunt.Lurking}
	// shapes give a place for each part of a turn, from a path's two points.
	shapes = map[string]func(a, b image.Point, part int) image.Point{
		"line": shuttle,
		"hop": func(a, b image.Point, part int) image.Point {
			bounce := 8 * part % turn
			return shuttle(a, b, part).Sub(image.Pt(0, bounce*(turn-bounce)/turn*4*hopHeight/(turn/hunt.Fine)))
		},
		"ring": func(middle, radii image.Point, part int) image.Point {
			return middle.Mul(hunt.Fine).Add(image.Pt(radii.X*sine(part), -radii.Y*sine(part+turn/4)).Div(turn / hunt.Fine))
		},
	}
)

func shuttle(a, b image.Point, part int) image.Point {
	return a.Mul(hunt.Fine).Add(b.Sub(a).Mul(2 * min(part, turn-part)).Div(turn / hunt.Fine))
}

// sine runs from -turn to turn. It is Bhaskara's, since a replay needs whole numbers.
func sine(part int) int {
	const half = turn / 2
	arch := int64(part%half) * int64(half-part%half)
	return int(16*arch*turn/(5*half*half-4*arch)) * (1 - part/half%2*2)
}

// readPieces reads things and their path.
func readPieces(words []string) (pieces []Piece) {
	count := slices.IndexFunc(words, func(word string) bool { return gaits[word] != 0 || shapes[word] != nil })
	shape, figures := shapes[words[count]], words[count+1:]
	for i, thing := range words[:count] {
		piece, symbol := Piece{Kind: kinds[thing], lunges: words[count] == "lunge"}, calc.Pop
		if piece.Kind == Ball {
			symbol = token(thing)
		}
		if shape == nil {
			// A lone thing stands at every place that is given.
			for _, place := range figures[i : len(figures)-count+i+1] {
				piece.Ball = hunt.NewBall(symbol, gaits[words[count]], point(place))
				piece.Aim = piece.At()
				pieces = append(pieces, piece)
			}
			continue
		}
		a, b, period := point(figures[0]), point(figures[1]), number[int](figures[2])
		// The offset keeps things that share a line from starting in one place.
		first := i * turn / count
		if words[count] != "ring" && count > 2 {
			first += turn / (4 * count)
		}
		piece.path = func(age int) image.Point { return shape(a, b, (first+age*turn/period)&(turn-1)) }
		piece.Ball = hunt.NewBall(symbol, hunt.Led, piece.path(0).Div(hunt.Fine))
		pieces = append(pieces, piece)
	}
	return pieces
}
