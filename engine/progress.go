package engine

import (
	"slices"

	"coverdisk/engine/store"
	"coverdisk/engine/ui"
)

// Rank is one of a game's three medals.
type Rank int

const (
	Bronze Rank = iota
	Silver
	Gold
)

// Progress is what a profile has done in one game.
type Progress struct {
	Introduced bool   `json:"introduced"` // the help card has been shown
	Medals     []Rank `json:"medals,omitempty"`
}

var progressFile = store.File[Progress]{Name: "progress.json", Version: 1}

// Progress reads the playing profile's progress in this game from the disk.
func (c *Context) Progress() Progress { return progressFile.Load(c.Saves()) }

// Introduce opens the help card if this profile has never seen it.
func (c *Context) Introduce() {
	if progress := c.Progress(); !progress.Introduced {
		progress.Introduced = true
		progressFile.Save(c.Saves(), progress)
		c.Push(c.app.collection.Help(c))
	}
}

// Award gives a medal, with a notice and a fanfare the first time.
func (c *Context) Award(rank Rank) {
	if c.Watched() || slices.Contains(c.Progress().Medals, rank) {
		return
	}
	progressFile.Change(c.Saves(), func(p *Progress) { p.Medals = append(p.Medals, rank) })
	medal := c.Game.Medals[rank]
	c.app.notices.add(notice{text: "Medal won: " + medal.Name + ". " + medal.How, icon: "ui/medal", frame: int(rank)})
	c.Sound.Play(ui.CueMedal)
}
