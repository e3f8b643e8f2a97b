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
	Introduced bool     `json:"introduced"`    // the help card has been shown
	Met        []string `json:"met,omitempty"` // the modes whose own cards have been
	Medals     []Rank   `json:"medals,omitempty"`
}

var progressFile = store.File[Progress]{Name: "progress.json", Version: 1}

// ProgressIn reads the progress that a profile's folder for a game holds.
func ProgressIn(saves store.Folder) Progress { return progressFile.Load(saves) }

// Introduce opens the help card if this profile has never seen it.
func (c *Context) Introduce() {
	progress, own := ProgressIn(c.Saves()), c.Mode != nil && c.Mode.Card != nil
	if own && slices.Contains(progress.Met, c.Mode.ID) || !own && progress.Introduced {
		return
	}
	progressFile.Merge(c.Saves(), func(p *Progress) {
		if own {
			p.Met = append(p.Met, c.Mode.ID)
		} else {
			p.Introduced = true
		}
	})
	c.Push(c.app.collection.Help(c))
}

// Award gives a medal, with a notice and a fanfare the first time.
func (c *Context) Award(rank Rank) {
	if c.Watched() || slices.Contains(ProgressIn(c.Saves()).Medals, rank) {
		return
	}
	progressFile.Change(c.Saves(), func(p *Progress) { p.Medals = append(p.Medals, rank) })
	medal := c.Game.Medals[rank]
	c.app.notices.add(notice{text: "Medal won: " + medal.Name + ". " + medal.How, icon: "ui/medal", frame: int(rank)})
	c.Sound.Play(ui.CueMedal)
}
