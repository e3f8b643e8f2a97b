package saves

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"coverdisk/engine/textfile"
	"coverdisk/scenes/garbage/collection"
)

// Import is the solutions that a file brings, as the player's own.
type Import struct {
	Records Records
	Set     *Set // the file's levels, if it has any
	Unfit   int  // how many of its runs of moves do not solve their level
}

// ReadImport reads a collection with solutions, or moves alone. Those are tried
// on one level of a set, and then on the others.
func ReadImport(ctx context.Context, name string, data []byte, open *Set, index int) (Import, error) {
	if !collection.Sniff(data) {
		return open.placeMoves(ctx, textfile.Text(data), index)
	}
	set, err := ReadSet(name, data)
	if err != nil {
		return Import{}, err
	}
	found := Import{Records: Records{}, Set: set}
	for i, key := range set.Keys {
		if key == "" || ctx.Err() != nil {
			continue
		}
		lines := set.Levels[i].Solutions()
		found.Unfit += len(set.Levels[i].Moves) - len(lines)
		for _, line := range lines {
			found.Records[key] = found.Records[key].With(Own(Solution(line.String())))
		}
	}
	if len(found.Records) == 0 {
		return Import{}, errors.New("it has levels, but no moves that solve one")
	}
	return found, ctx.Err()
}

func (s *Set) placeMoves(ctx context.Context, text string, first int) (Import, error) {
	moves, err := collection.ReadMoves(text)
	if err != nil {
		return Import{}, fmt.Errorf("it holds neither levels nor moves: %w", err)
	}
	for n := 0; n < len(s.Levels) && ctx.Err() == nil; n++ {
		i := (first + n) % len(s.Levels)
		if s.Keys[i] == "" {
			continue
		}
		// Moves that are left over would show that another level is solved only by chance.
		if line, solves := s.Levels[i].Board.SolvedBy(moves); solves && (i == first || len(line) == len(moves)) {
			return Import{Records: Records{s.Keys[i]: Own(Solution(line.String()))}}, nil
		}
	}
	return Import{}, fmt.Errorf("its moves solve no level of “%s”", s.Title)
}

// Export is the set as a .sok file, with the player's own solutions and no others,
// so that importing it again credits them with nothing more.
func (s *Set) Export(records Records) []byte {
	c := *s.Collection
	c.Levels = slices.Clone(c.Levels)
	for i, key := range s.Keys {
		c.Levels[i].Moves = nil
		if record := records[key]; record.Unaided() {
			c.Levels[i].Moves = slices.Compact([]string{string(record.FewestMoves), string(record.FewestPushes)})
		}
	}
	return c.Write()
}
