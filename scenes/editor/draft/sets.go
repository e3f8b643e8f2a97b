package draft

import (
	"errors"
	"slices"

	"coverdisk/engine/store"
)

// Level is a drawing, finished or not.
type Level struct {
	ID     string `json:"id"`
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"` // if not the set's
	Note   string `json:"note,omitempty"`
	Look   string `json:"look,omitempty"`
	Grid   Grid   `json:"rows"`
}

// Set is levels in order, under a title.
type Set struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	Author string  `json:"author,omitempty"`
	Levels []Level `json:"levels"`
}

// Index is a level's place in the set, or -1.
func (s *Set) Index(id string) int {
	return slices.IndexFunc(s.Levels, func(l Level) bool { return l.ID == id })
}

// Put replaces the level of the same ID, or adds this one at the end.
func (s *Set) Put(level Level) {
	if i := s.Index(level.ID); i >= 0 {
		s.Levels[i] = level
	} else {
		s.Levels = append(s.Levels, level)
	}
}

// Remove takes a level out.
func (s *Set) Remove(id string) {
	s.Levels = slices.DeleteFunc(s.Levels, func(l Level) bool { return l.ID == id })
}

// Shift moves a level so many places on, or as far as there is room.
func (s *Set) Shift(id string, by int) {
	if i := s.Index(id); i >= 0 {
		level := s.Levels[i]
		s.Remove(id)
		s.Levels = slices.Insert(s.Levels, min(max(i+by, 0), len(s.Levels)), level)
	}
}

// Shelf is all that a player has made for one game. Changes go by IDs, so that
// two windows lose nothing of each other's.
type Shelf struct {
	Sets []Set `json:"sets"`
	// OpenSet and OpenLevel are what was last edited.
	OpenSet   string `json:"openSet"`
	OpenLevel string `json:"openLevel"`
}

// Set finds a set. One that is missing, as after another window has removed it, is added.
func (s *Shelf) Set(id string) *Set {
	i := slices.IndexFunc(s.Sets, func(set Set) bool { return set.ID == id })
	if i < 0 {
		i, s.Sets = len(s.Sets), append(s.Sets, Set{ID: id, Title: "My set"})
	}
	return &s.Sets[i]
}

// ShelfFile holds a shelf whose levels suit a game.
func ShelfFile(suits func(Level) error) store.File[Shelf] {
	return store.File[Shelf]{Name: "drafts.json", Version: 1, Check: func(shelf *Shelf) error {
		for _, set := range shelf.Sets {
			for _, level := range set.Levels {
				if slices.ContainsFunc(level.Grid, func(row string) bool { return len(row) != level.Grid.Size().X }) {
					return errors.New("a level's rows are not all as long")
				}
				if err := suits(level); err != nil {
					return err
				}
			}
		}
		return nil
	}}
}
