package shell

import (
	"fmt"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/store"
)

// ShelfWidth is how wide three medals are drawn.
const ShelfWidth = 49

// Shelf is a game's best result and medals, read once from the disk.
type Shelf struct {
	Best   string // empty before there is one
	won    []engine.Rank
	medals int
}

// ShelfOf reads the shelf of a context's game.
func ShelfOf(ctx *engine.Context) Shelf {
	game := ctx.Game
	shelf := Shelf{won: engine.ProgressIn(ctx.Saves()).Medals, medals: len(game.Medals)}
	if game.Best != nil {
		shelf.Best = game.Best(ctx)
	}
	if shelf.Best == "" {
		shelf.Best = bestOf(ctx, game.Tables())
	}
	return shelf
}

// bestOf tells of the top score in the first of some tables that has one.
func bestOf(ctx *engine.Context, tables []engine.Table) string {
	if len(tables) == 0 {
		return ""
	}
	all := store.ScoresFile(ctx.Game.ID).Load(ctx.Host.Home())
	for _, table := range tables {
		if scores := all[table.ID]; len(scores) > 0 {
			best := fmt.Sprintf("Best: %s by %s", table.Format(scores[0].Value), Holder(scores[0]))
			if len(tables) > 1 {
				best += " (" + table.Title + ")"
			}
			return best
		}
	}
	return ""
}

// Has reports whether a medal is won.
func (s Shelf) Has(rank engine.Rank) bool { return slices.Contains(s.won, rank) }

// DrawMedals draws the medals in a row, with a ring for each not yet won.
func (s Shelf) DrawMedals(dst *ebiten.Image, at image.Point) {
	for rank := range engine.Rank(s.medals) {
		s.drawMedal(dst, rank, at.Add(image.Pt(17*int(rank), 0)))
	}
}

func (s Shelf) drawMedal(dst *ebiten.Image, rank engine.Rank, at image.Point) {
	const notWon = 3
	if s.Has(rank) {
		gfx.Sprite(dst, "ui/medal", int(rank), at)
	} else {
		gfx.Sprite(dst, "ui/medal", notWon, at)
	}
}

var largeMedal = image.Pt(29, 38)

// drawLargeMedal shows one that is not yet won as a ghost of itself.
func (s Shelf) drawLargeMedal(dst *ebiten.Image, rank engine.Rank, at image.Point) {
	var pose gfx.Pose
	if !s.Has(rank) {
		pose.Tint = gfx.Fade(gfx.RGB(0xa0a0b0), 0.42)
	}
	pose.Draw(dst, "ui/large-medal", int(rank), at)
}

// Origin is a game's machine and, where it is known, its year.
func Origin(game *engine.Game) string {
	if game.Year == 0 {
		return game.Machine
	}
	return fmt.Sprintf("%s, %d", game.Machine, game.Year)
}
