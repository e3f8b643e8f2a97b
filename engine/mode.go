package engine

import (
	"fmt"
	"slices"

	"coverdisk/engine/files"
	"coverdisk/engine/input"
	"coverdisk/engine/referee"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
)

// Mode is one way to play a game, with rules of its own.
type Mode struct {
	// ID names it after --mode and in stored files. The first is referee.Original.
	ID       string
	Title    string
	Pitch    string   // one short sentence
	Picture  string   // a sprite, of which the title page shows the middle 56×32
	Sheets   []string // of art that it needs beside the game's, which are loaded ahead
	Card     *Card    // if the game's does not suit
	Tutorial bool     // it explains itself, so no card comes first
	Seats    int      // the most people, if more than one

	// Options stand beside it on the title page. Those that are Rules go into each setup.
	Options []*Option
	// Entries stand there too.
	Entries func(*Context) []Entry
	Tables  []Table
	// Daily is how a day's challenge ranks, if the mode has one.
	Daily *Table
	// Twists take turns in the daily challenge.
	Twists []Twist
	// Finishing and Mastery are its own medals.
	Finishing, Mastery *Medal
	// Stages keeps each level's best game: see referee.Ledger.Bests.
	Stages bool

	// Actions take the place of the game's own, in a mode that is not played with those.
	Actions input.Keymap
	// Import opens an EditMode on a copy of a file.
	Import func(*Context, files.File) Scene

	// Start opens a lobby, a picker or a new game. Without it, a new game begins
	// with no more than the options; with no referee either, the game opens straight into this mode.
	Start func(*Context) Scene
	// Referee is nil for a mode that records nothing.
	Referee Referee
}

// EditMode is the ID of a game's editor.
const EditMode = "edit"

// Referee joins a mode's rules to its scenes. The shell's Refereed makes one.
type Referee interface {
	// Begin, Resume and Judge are those of the rules, and may run off the game loop.
	Begin(referee.Setup) (referee.Record, error)
	Resume(*referee.Replay) (referee.Record, error)
	Judge(*referee.Replay) (referee.Score, error)
	// Lengthy reports whether Begin takes more than a frame or two.
	Lengthy(referee.Setup) bool

	// Scene is the one in which people play a sitting's match.
	Scene(*Context, *referee.Sitting) Scene
	// Watch shows a replay that Judge has accepted.
	Watch(*Context, *referee.Replay) Playback
	// Preview is the computer playing for ever, or nil if it does not.
	Preview(*Context) Coming
}

// Playback is a scene that plays by itself. To seek, the viewer starts again and
// updates without drawing, so Update must be quick.
type Playback interface {
	Scene
	Over() bool
}

// Table is a table of high scores. Its ID is stored.
type Table struct {
	ID, Title  string
	One, Many  string // the unit, such as "shot" and "shots"
	FewestWins bool
	// Options are the values, by their IDs, with which a game belongs to this table.
	Options map[string]string
	// Detail says a few more words about a score.
	Detail func(store.Score) string
}

// Format writes a score with its unit.
func (t Table) Format(value int64) string {
	if t.Many == "" {
		return ui.Number(value)
	}
	return ui.Count(value, t.One, t.Many)
}

// TableFor is the table that a game belongs to, if any.
func (m *Mode) TableFor(setup referee.Setup, ticket referee.Ticket) (Table, bool) {
	if ticket.Day != "" {
		return m.DailyTable(ticket.Day, ticket.Twist), true
	}
	for _, table := range m.Tables {
		fits := true
		for option, value := range table.Options {
			fits = fits && setup.Options[option] == value
		}
		if fits {
			return table, true
		}
	}
	return Table{}, false
}

// Mode finds one by its ID, or returns nil.
func (g *Game) Mode(id string) *Mode {
	for _, mode := range g.Modes {
		if mode.ID == id {
			return mode
		}
	}
	return nil
}

// Tables lists those of every mode.
func (g *Game) Tables() (tables []Table) {
	for _, mode := range g.Modes {
		tables = append(tables, mode.Tables...)
	}
	return tables
}

// Coming is a preview that gets ready in the background. Calling it waits for that, so
// call it a few ticks later, and always as many: a seed then gives the same frames.
type Coming func() Scene

// Demo is the game playing itself.
func (g *Game) Demo(ctx *Context) Coming {
	if g.Preview != nil {
		return func() Scene { return g.Preview(ctx) }
	}
	ctx.Mode = g.Modes[0]
	return ctx.Mode.Referee.Preview(ctx)
}

// Choices gives the place of each option's value in a setup.
func Choices(setup referee.Setup, options ...*Option) (map[*Option]int, error) {
	chosen := map[*Option]int{}
	for _, option := range options {
		chosen[option] = slices.Index(option.IDs, setup.Options[option.ID])
		if chosen[option] < 0 {
			return nil, fmt.Errorf("there is no %s called %.40q", option.ID, setup.Options[option.ID])
		}
	}
	return chosen, nil
}
