package referee

import (
	"cmp"
	"sync"

	"coverdisk/engine/store"
)

// Practice is why a game does not count. It is empty for one that does.
type Practice string

const (
	TypedSeed Practice = "typed-seed"
	LaterTry  Practice = "later-try"
	PastDay   Practice = "past-day"
	Helped    Practice = "helped" // by something that the game itself offers
)

// Ticket is the terms on which a person plays a match.
type Ticket struct {
	ID       string   `json:"id"`
	Day      string   `json:"day,omitempty"`   // of the daily challenge whose first try it is
	Twist    string   `json:"twist,omitempty"` // and that day's
	Practice Practice `json:"practice,omitempty"`
	Slow     bool     `json:"slow,omitempty"` // some of it was played at less than full speed
}

// Sitting is a person's match on the ledger. It is kept as play goes, with the
// score that it has reached already on the table, so that no ending loses either.
type Sitting struct {
	Ticket
	Ledger Ledger
	Record Record
	Mode   string
	Table  *Table // nil for none
	Stages bool   // each level keeps its best game

	made    int           // moves when it was last kept
	entered int64         // the value that is on the table
	brought func() string // stores a level that the player brought, once, and names its file
	closed  bool
}

// Continues tells a sitting which unfinished game it goes on with.
func (s *Sitting) Continues(game Unfinished) {
	s.Ticket, s.made, s.entered = game.Ticket, game.Made, game.Score.Value
	s.brought = func() string { return game.Brought }
}

// Counts reports whether the game can earn a score and medals.
func (s *Sitting) Counts() bool { return s.Practice == "" }

// Open reports whether the game has begun, and is still to be finished.
func (s *Sitting) Open() bool { return !s.closed && s.Record.Moves() > 0 }

// Keep stores what has changed, in the background.
func (s *Sitting) Keep(date string) {
	if !s.Open() || s.Record.Moves() == s.made {
		return
	}
	if s.Record.Over() {
		s.Finish(date)
		return
	}
	s.claim()
	game, replay := Unfinished{Ticket: s.Ticket, Made: s.Record.Moves(), Score: s.Record.Score()}, s.Record.Snapshot()
	if s.brought == nil {
		saves := s.Ledger.Saves()
		s.brought = sync.OnceValue(func() string { return storeBrought(saves, replay().Brought) })
	}
	brought := s.brought
	s.Ledger.shelve(s.Mode, s.ID, s.made, func() Unfinished {
		kept := game
		kept.Replay, kept.Brought = new(*replay()), brought()
		kept.Replay.Brought = nil
		return kept
	})
	s.made = game.Made
	if game.Score.Value == s.entered {
		return
	}
	s.entered = game.Score.Value
	s.noteTry()
	if ledger, score := s.Ledger, s.line(date); s.scores() {
		ledger.scoresFile(s.Table.ID).Merge(ledger.Home, func(all *store.Scores) { ledger.enter(all, *s.Table, score, replay) })
	}
}

// claim makes the first move of a daily use up its first try, unless another window was quicker.
func (s *Sitting) claim() {
	if s.Day == "" || s.made > 0 {
		return
	}
	day, id, twist := s.Day, s.ID, s.Twist
	tries := triesFile.Change(s.Ledger.Saves(), func(tries *map[string]Try) {
		if _, tried := (*tries)[day]; !tried {
			store.Put(tries, day, Try{Sitting: id, Twist: twist})
		}
	})
	if tries[day].Sitting != id {
		s.Day, s.Practice, s.Table = "", LaterTry, nil
	}
}

func (s *Sitting) noteTry() {
	if day, try := s.Day, (Try{s.ID, s.Twist, s.Record.Score()}); day != "" {
		triesFile.Merge(s.Ledger.Saves(), func(tries *map[string]Try) { store.Put(tries, day, try) })
	}
}

func (s *Sitting) scores() bool { return s.Counts() && s.Table != nil && s.Record.Score().Value > 0 }

func (s *Sitting) line(date string) store.Score {
	score, profile := s.Record.Score(), s.Ledger.Profile
	return store.Score{Name: profile.Name, Profile: profile.ID, Sitting: s.ID, Date: date, Slow: s.Slow,
		Value: score.Value, Tie: score.Tie, Reach: score.Reach}
}

// Finish ends the game where it stands, and says where its score went.
func (s *Sitting) Finish(date string) Placing {
	ledger, replay := s.Ledger, s.Record.Snapshot()
	if s.Open() {
		s.claim()
		s.noteTry()
		s.noteBest(replay)
		s.noteResult(date)
		defer ledger.shelve(s.Mode, s.ID, s.made, nil) // last, so that a kill leaves the game or its score
	}
	s.closed = true
	score := s.line(date)
	placing := Placing{Place: -1, Score: score}
	if s.scores() {
		ledger.scoresFile(s.Table.ID).Change(ledger.Home, func(all *store.Scores) { placing = ledger.enter(all, *s.Table, score, replay) })
	}
	return placing
}

func (s *Sitting) noteResult(date string) {
	score, table := s.Record.Score(), ""
	if s.scores() && s.Day == "" {
		table = s.Table.ID
	}
	s.Ledger.addGame(table, Result{Date: date, Value: score.Value, Reach: score.Reach, Sitting: s.ID})
	if s.Stages && s.Table == nil && s.Counts() && score.Value > 0 {
		s.Ledger.Note(s.Mode, Result{Date: date, Value: int64(s.Ledger.Bests(s.Mode).AllStars())})
	}
}

func (s *Sitting) noteBest(replay func() *Replay) {
	score := s.Record.Score()
	if !s.Stages || !s.Counts() || score.Value == 0 {
		return
	}
	bestsFile(s.Mode).Change(s.Ledger.Saves(), func(bests *map[string]Best) {
		best := (*bests)[replay().Level].Score
		if cmp.Or(cmp.Compare(score.Value, best.Value), cmp.Compare(score.Tie, best.Tie)) > 0 {
			store.Put(bests, replay().Level, Best{score, replay()})
		}
	})
}
