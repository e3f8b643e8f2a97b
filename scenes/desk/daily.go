package desk

import (
	"errors"
	"fmt"
	"image"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/referee"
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
		if game.Modes[0].Daily != nil {
			p.games = append(p.games, game)
		}
	}
	p.Page = shell.NewPage(ctx, "Daily disk, "+p.day, 440, 80+rowHeight*len(p.games))
	area := p.Body()
	area.Min.Y += 16
	p.Add(&ui.List{Rect: area, ItemHeight: rowHeight, Count: len(p.games), Paint: p.paint, Do: func(i int) {
		p.start(p.games[i], referee.Daily(p.games[i].ID, p.day))
	}})
	p.Buttons(&ui.Button{Label: "Type a seed", Tip: "Practise the very game that a result page named", Do: p.askGame}, p.Closer("Done"))
	p.Paint = func(dst *ebiten.Image) {
		ctx.Theme.Pen().Write(dst, "Everyone gets the same games today. Your first try is the one that counts.", area.Min.X, area.Min.Y-17)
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
		p.best = append(p.best, p.standing(game))
	}
}

// standing tells of the playing profile's first try, and of the day's best if that is another's.
func (p *dailyPage) standing(game *engine.Game) string {
	ledger, mode := p.ctx.Host.For(game).Ledger(), game.Modes[0]
	table, words := mode.DailyTable(p.day), "Not played yet."
	_, unfinished := ledger.Unfinished(mode.ID, p.day)
	switch try, tried := ledger.Tried(p.day); {
	case unfinished:
		words = "Your try is under way."
	case tried && try.Score.Value > 0:
		words = "Your try: " + table.Format(try.Score.Value) + "."
	case tried:
		words = "Your try earned no score. Now it is practice."
	}
	if scores := ledger.Scores(table.ID); len(scores) > 0 && scores[0].Profile != ledger.Profile.ID {
		words += " Today's best: " + table.Format(scores[0].Value) + " by " + shell.Holder(scores[0])
	}
	return words
}

func (p *dailyPage) start(game *engine.Game, challenge referee.Challenge) {
	if today := referee.Daily(game.ID, p.day); challenge.Seed == today.Seed {
		challenge = today // or typing its seed would be a free look
	}
	ctx := p.ctx.Host.For(game)
	ctx.Mode, ctx.Challenge = game.Modes[0], &challenge
	ctx.Sound.Play(cueInsert)
	shell.Enter(ctx)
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
		Done: func(string) { p.start(game, referee.Challenge{Seed: seed}) },
	})
}

func (p *dailyPage) paint(dst *ebiten.Image, i int, r image.Rectangle, pen gfx.Pen) {
	game := p.games[i]
	gfx.Fill(dst, gfx.Box(r.Min.X+3, r.Min.Y+2, 58, 36), gfx.Ink)
	gfx.Sprite(dst, "label/"+game.ID, 0, r.Min.Add(image.Pt(4, 3)))
	pen.Bold().Write(dst, game.Title, r.Min.X+70, r.Min.Y+8)
	pen.Aligned(gfx.Right).Write(dst, fmt.Sprintf("Seed %d", referee.Daily(game.ID, p.day).Seed), r.Max.X-6, r.Min.Y+8)
	pen.Label(dst, p.best[i], image.Rect(r.Min.X+70, r.Min.Y+22, r.Max.X-4, r.Min.Y+33))
}
