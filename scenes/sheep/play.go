package sheep

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"coverdisk/engine"
	"coverdisk/engine/gfx"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/ui"
	"coverdisk/scenes/sheep/battle"
	"coverdisk/scenes/shell"
)

var hintBar = ui.HintBar{Rect: gfx.Box(0, gfx.Height-17, gfx.Width, 15), Align: gfx.Middle}

// play is a person's game, from Set Up to its end.
type play struct {
	placer
	*shell.Sitting // nil while the sheep are being placed
	saved          save
	forest         *sights
}

// newPlacing is Set Up.
func newPlacing(ctx *engine.Context) *play {
	p := &play{saved: saveFile.Load(ctx.Saves())}
	p.stage = newStage(ctx, opponent(ctx.Chosen(opponentOption)), p.saved.Flock)
	p.say("Hide your sheep, then press Okay.")
	p.arrange()
	return p
}

func newPlay(sitting *shell.Sitting, m *match) engine.Scene {
	p := &play{placer: placer{stage: newStage(sitting.Ctx, m.State.against, m.State.Sheep())}, Sitting: sitting, saved: saveFile.Load(sitting.Ctx.Saves())}
	m.Sit(int(battle.Computer), referee.Mover[battle.Square](func() battle.Square { return p.think().Shot }))
	p.begin(m)
	if m.Moves() > 0 {
		p.say("Welcome back. Your shot.")
	} else {
		p.say("The wolves are hiding. You shoot first.")
	}
	p.arrange()
	return p
}

// arrange builds the gadgets of the present view and phase.
func (p *play) arrange() {
	p.ctx.Theme = p.view().theme()
	p.laidOut, p.panel = p.view().layout(), ui.NewPanel(&p.ctx.Env)
	if p.game == nil {
		p.addPlacingGadgets()
	} else {
		p.forest = &sights{p.stage, p.laidOut.wolves, p.fire}
		p.panel.Add(p.forest)
	}
	p.panel.Add(&ui.Button{Rect: p.laidOut.menu, Label: "Game", Key: actionMenu, Do: p.openMenu})
}

func (p *play) Manner() engine.Manner { return engine.Manner{Playing: true} }

func (p *play) Menu() []engine.Entry {
	return []engine.Entry{{Label: "Set Up", Tip: "Start another game", Do: p.setUp}, {Option: viewOption}, {Option: mindOption}}
}

func (p *play) Return() { p.followOptions() }

// Keep has the next Set Up find the sheep where they were put. A challenge leaves them be.
func (p *play) Keep() {
	switch {
	case p.Sitting != nil:
		p.Sitting.Keep()
	case p.ctx.Challenge == nil:
		saveFile.Amend(p.ctx.Saves(), &p.saved, func(s *save) { s.Flock = p.flock })
	}
}

func (p *play) again() engine.Scene {
	next := newPlacing(p.ctx)
	next.flock = p.flock
	return next
}

func (p *play) setUp() {
	switch {
	case p.game == nil:
	case p.game.Over():
		p.finish()
	default:
		p.Restart(p.again)
	}
}

func (p *play) openMenu() {
	ctx := p.ctx
	sound := func(label string, on bool) shell.MenuItem {
		return shell.MenuItem{Label: label, Ticked: ctx.Settings().Sound == on, Do: func() {
			ctx.Host.ChangeSettings(func(s *engine.Settings) { s.Sound = on })
		}}
	}
	values := func(option *engine.Option) (items []shell.MenuItem) {
		for i, value := range option.Values {
			items = append(items, shell.MenuItem{Label: value, Ticked: ctx.Chosen(option) == i, Do: func() { ctx.Choose(option, i) }})
		}
		return items
	}
	shell.PullDown(ctx, image.Pt(p.laidOut.menu.Min.X, p.laidOut.menu.Max.Y),
		shell.MenuItem{Label: "Sound", Further: []shell.MenuItem{sound("On", true), sound("Off", false)}},
		shell.MenuItem{Label: viewOption.Label, Further: values(viewOption)},
		shell.MenuItem{Label: mindOption.Label, Further: values(mindOption)},
		shell.MenuItem{Label: "Set Up", Do: p.setUp},
		shell.MenuItem{Label: "Leave game", Do: ctx.Leave})
}

func (p *play) hints() []ui.Hint {
	if p.game == nil {
		turn, random := ui.Says("Turn", actionTurn), ui.Says("Random", actionRand)
		if p.ctx.In.Device() == input.Mouse {
			return []ui.Hint{ui.Says("Drag a sheep", input.Click), turn, random, ui.Says("Change view", actionView)}
		}
		return []ui.Hint{ui.Says("Move", ui.Arrows...), ui.Says("Next sheep", actionNext), turn, random, ui.Says("Start", input.Confirm)}
	}
	return []ui.Hint{
		ui.Says("Aim", ui.Arrows...), ui.Says("Shoot", input.Confirm),
		ui.Says("Wolf's mind", actionMind), ui.Says("Change view", actionView), ui.Says("Set Up", actionSetUp),
	}
}

func (p *play) Update() {
	in := p.ctx.In
	p.update()
	hintBar.Update(&p.ctx.Env, p.hints()...)
	for action, option := range map[input.Action]*engine.Option{actionView: viewOption, actionMind: mindOption} {
		if in.Pressed(action) {
			p.ctx.Sound.Play(ui.CueToggle)
			p.ctx.Choose(option, 1-p.ctx.Chosen(option))
		}
	}
	switch {
	case p.game == nil:
		p.updatePlacing()
	case p.game.Over():
		if p.ending() {
			p.finish()
		}
	case in.Pressed(actionSetUp):
		p.setUp()
	default:
		p.updateHunt()
	}
	p.followOptions()
}

func (p *play) followOptions() {
	if p.laidOut != p.view().layout() {
		p.bits = gfx.Particles{}
		p.arrange()
	}
	if p.game == nil {
		p.against = opponent(p.ctx.Chosen(opponentOption))
	}
	switch {
	case p.ctx.Chosen(mindOption) == 0 || p.game == nil || p.game.Over():
		p.mind = nil
	case p.mind == nil:
		thought := p.think()
		p.mind = &thought
	}
}

func (p *play) start() {
	p.ctx.Replace(func() engine.Scene { return shell.Begin(p.ctx, referee.Setup{Level: p.flock.String()}) })
}

func (p *play) Draw(dst *ebiten.Image) {
	p.view().draw(dst, p.stage)
	if p.game != nil && p.game.Over() {
		if !p.staged {
			p.panel.DrawResting(dst)
		}
		return
	}
	p.panel.Draw(dst)
	hintBar.Draw(dst, &p.ctx.Env, p.hints()...)
}
