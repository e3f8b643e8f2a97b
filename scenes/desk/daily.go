package desk

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/ui"
	"coverdisk/scenes/shell"
)

type dailyPage struct {
	*shell.Page
	ctx   *engine.Context
	day   string
	games []*engine.Game
	best  []string
}

// daily lists today's challenge in each scored game.
func daily(ctx *engine.Context) engine.Scene {
	const rowHeight = 40
	p := &dailyPage{ctx: ctx, day: engine.Today()}
	for _, game := range ctx.Host.Collection().Games {
		if game.Challenge != nil {
			p.games = append(p.games, game)
		}
	}
	p.Page = shell.NewPage(ctx, "Daily disk, "+p.day, 380, 80+rowHeight*len(p.games))
	area := p.Body()
	area.Min.Y += 16
	p.Add(&ui.List{Rect: area, ItemHeight: rowHeight, Count: len(p.games), Paint: p.paint, Do: func(i int) {
		p.start(p.games[i], engine.Daily(p.games[i], p.day))
	}})
	p.Buttons(&ui.Button{Label: "Type a seed", Tip: "Play the very game that a result page named", Do: p.askGame}, p.Closer("Done"))
	p.Paint = func(dst *ebiten.Image) {
		ctx.Theme.Pen().Write(dst, "Everyone gets the same games today. Try as often as you like.", area.Min.X, area.Min.Y-17)
	}
	p.Return()
	return p
}

// Mode makes this the page to which a challenge returns.
func (p *dailyPage) Manner() engine.Manner {
	return engine.Manner{Overlay: true, Still: true, Lobby: true}
}

func (p *dailyPage) Return() {
	p.ctx.Sound.StopLoops()
	p.best = nil
	for _, game := range p.games {
		best, table := "Not played yet", engine.DailyTable(game, p.day)
		if scores := p.ctx.Host.For(game).Scores(table); len(scores) > 0 {
			best = "Today's best: " + table.Format(scores[0].Value) + " by " + shell.Holder(scores[0])
		}
		p.best = append(p.best, best)
	}
}

func (p *dailyPage) start(game *engine.Game, challenge engine.Challenge) {
	p.ctx.Sound.Play(cueInsert)
	p.ctx.StartChallenge(game, challenge)
	p.ctx.Host.For(game).Introduce()
}

func (p *dailyPage) askGame() {
	var entries []engine.Entry
	for _, game := range p.games {
		entries = append(entries, engine.Entry{Label: game.Title, Do: func() { p.askSeed(game) }})
	}
	p.ctx.Push(shell.Menu(p.ctx, "Which game?", entries...))
}

func (p *dailyPage) askSeed(game *engine.Game) {
	var seed uint64
	shell.AskText(p.ctx, shell.Question{
		Title: "A seed for " + game.Title, Limit: 20, Digits: true,
		Check: func(text string) (err error) {
			if seed, err = strconv.ParseUint(text, 10, 64); err != nil {
				return errors.New("a seed is a whole number, such as 1994")
			}
			return nil
		},
		Done: func(string) { p.start(game, engine.Challenge{Seed: seed}) },
	})
}

func (p *dailyPage) paint(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	game := p.games[i]
	gfx.Fill(dst, gfx.Box(r.Min.X+3, r.Min.Y+2, 58, 36), gfx.Ink)
	gfx.Sprite(dst, "label/"+game.ID, 0, r.Min.Add(image.Pt(4, 3)))
	pen.Bold().Write(dst, game.Title, r.Min.X+70, r.Min.Y+8)
	pen.Aligned(gfx.Right).Write(dst, fmt.Sprintf("Seed %d", engine.Daily(game, p.day).Seed), r.Max.X-6, r.Min.Y+8)
	pen.Write(dst, p.best[i], r.Min.X+70, r.Min.Y+22)
}
