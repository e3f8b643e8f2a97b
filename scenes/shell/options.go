package shell

import (
	"fmt"
	"image"
	"slices"

	"coverdisk/engine"
	"coverdisk/engine/input"
	"coverdisk/engine/ui"
)

const generalRows = 10

// Options is the page of settings. A game with options of its own gets a tab
// for them.
func Options(ctx *engine.Context) engine.Scene {
	if ctx.Game == nil || len(ctx.Game.Options) == 0 {
		page := NewPage(ctx, "Options", 300, 62+generalRows*(ui.RowHeight+3))
		page.Add(generalOptions(ctx, ui.Rows(page.Body(), ui.RowHeight, 3))...)
		addOptionButtons(page)
		return page
	}
	page := NewPage(ctx, "Options", 320, optionsHeight(max(generalRows, len(ctx.Game.Options))))
	showOptionTab(page, false)
	return page
}

func optionsHeight(rows int) int { return 68 + (1+rows)*(ui.RowHeight+3) }

func showOptionTab(page *Page, general bool) {
	ctx, rows := page.ctx, generalRows
	if !general {
		rows = len(ctx.Game.Options)
	}
	page.Rect.Max.Y = page.Rect.Min.Y + optionsHeight(rows)
	row := ui.Rows(page.Body(), ui.RowHeight, 3)
	column := ui.Columns(row(), 2, 3)
	tab := func(label string, key input.Action, shows bool) ui.Gadget {
		return &ui.Button{Rect: column(), Label: label, Key: key, Cue: ui.CueToggle,
			On: func() bool { return general == shows }, Do: func() { showOptionTab(page, shows) }}
	}
	gadgets := []ui.Gadget{tab("This game", input.PageUp, false), tab("Everywhere", input.PageDown, true)}
	below := func() image.Rectangle { return row().Add(image.Pt(0, 6)) }
	if general {
		gadgets = append(gadgets, generalOptions(ctx, below)...)
	} else {
		for _, option := range ctx.Game.Options {
			gadgets = append(gadgets, OptionGadget(ctx, below(), option))
		}
	}
	page.Panel = ui.NewPanel(&ctx.Env, gadgets...)
	page.Focus(gadgets[2])
	addOptionButtons(page)
}

func addOptionButtons(page *Page) {
	page.Buttons(
		&ui.Button{Label: "Controls", Tip: "Choose your own keys and buttons", Do: opens(page.ctx, controls)},
		&ui.Button{Label: "Sounds", Tip: "Hear the cues, and replace them with your own samples", Do: opens(page.ctx, page.ctx.Host.Collection().Sounds)},
		page.Closer("Done"))
}

func generalOptions(ctx *engine.Context, row func() image.Rectangle) []ui.Gadget {
	toggle := func(label, tip string, field func(*engine.Settings) *bool) ui.Gadget {
		return ui.Toggle(row(), label, tip,
			func() bool { settings := ctx.Settings(); return *field(&settings) },
			func(on bool) { ctx.Host.ChangeSettings(func(s *engine.Settings) { *field(s) = on }) })
	}
	var speeds []string
	for _, speed := range engine.Speeds {
		speeds = append(speeds, fmt.Sprintf("%d%%", speed))
	}
	return []ui.Gadget{
		&ui.Slider{Rect: row(), Label: "Volume", Tip: "How loud every sound is", Steps: engine.MaxVolume,
			Get: func() int { return ctx.Settings().Volume },
			Set: func(v int) { ctx.Host.ChangeSettings(func(s *engine.Settings) { s.Volume = v }) }},
		&ui.Slider{Rect: row(), Label: "Music", Tip: "How loud the tunes are beside the other sounds", Steps: engine.MaxVolume,
			Get: func() int { return ctx.Settings().Music },
			Set: func(v int) { ctx.Host.ChangeSettings(func(s *engine.Settings) { s.Music = v }) }},
		toggle("Amiga stereo", "Tunes with the Amiga's hard left and right, and its filter", func(s *engine.Settings) *bool { return &s.AmigaStereo }),
		toggle("Sound", "M switches it at any time", func(s *engine.Settings) *bool { return &s.Sound }),
		toggle("Full screen", "F11 or Alt+Enter switches it at any time", func(s *engine.Settings) *bool { return &s.Fullscreen }),
		toggle("Monitor glow", "The scan lines and glow of a picture tube", func(s *engine.Settings) *bool { return &s.Monitor }),
		toggle("Flashing", "Turn it off if flashes trouble you", func(s *engine.Settings) *bool { return &s.Flashing }),
		toggle("Shaking", "Turn it off to keep the picture steady", func(s *engine.Settings) *bool { return &s.Shaking }),
		&ui.Choice{Rect: row(), Label: "Game speed", Tip: "Slows games against the clock. Such scores are marked", Values: speeds,
			Get: func() int { return slices.Index(engine.Speeds, ctx.Settings().Speed) },
			Set: func(i int) { ctx.Host.ChangeSettings(func(s *engine.Settings) { s.Speed = engine.Speeds[i] }) }},
		toggle("Screen saver", "Starts when the desk is left alone for three minutes", func(s *engine.Settings) *bool { return &s.ScreenSaver }),
	}
}
