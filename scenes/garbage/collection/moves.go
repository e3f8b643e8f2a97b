package collection

import (
	"errors"
	"strings"

	"coverdisk/scenes/garbage/sokoban"
)

// ReadMoves reads LURD that stands by itself, as in a .sol file or on the clipboard.
func ReadMoves(text string) ([]sokoban.Dir, error) {
	text = strings.TrimSpace(text)
	moves, err := sokoban.ParseLURD(text)
	// Other programs put a heading such as "Solution:" before the moves.
	if cut := strings.IndexAny(text, ":\n"); err != nil && cut >= 0 {
		moves, err = sokoban.ParseLURD(text[cut+1:])
	}
	if err == nil && len(moves) == 0 {
		err = errors.New("there is not one l, u, r or d")
	}
	return moves, err
}
