package garbage

import (
	"fmt"

	"coverdisk/engine/clipboard"
	"coverdisk/engine/job"
	"coverdisk/engine/store"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/garbage/view"
	"coverdisk/scenes/shell"
)

// courier carries text to and from the clipboard, off the game loop.
type courier struct {
	paste *job.Job[pasted]
	copy  *job.Job[string]
}

// pasted is what the clipboard held: levels or moves.
type pasted struct {
	set   *saves.Set // as it was read
	shelf *saves.Set // where it now is, from this index
	index int
	moves []sokoban.Dir
}

// copyMoves copies the moves so far, or the best solution if there are none.
func (c *courier) copyMoves(s *sitting) {
	s.settle()
	switch line, best := s.Game.Line(), s.lastSolved().record().Best(); {
	case len(line) > 0:
		c.startCopy(line.String(), "Copied "+ui.Count(len(line), "move", "moves")+".")
	case best != "":
		c.startCopy(string(best), "Copied your best solution of "+view.TitleOf(s.lastSolved().level())+".")
	default:
		s.note, s.Cue = "There are no moves to copy yet.", view.CueBlocked
	}
}

func (c *courier) copyBoard(s *sitting) {
	s.settle()
	text := s.At().String() + "Title: " + view.TitleOf(s.Level) + "\n"
	if s.Level.Author != "" {
		text += "Author: " + s.Level.Author + "\n"
	}
	c.startCopy(text, "Copied the board as it stands.")
}

func (c *courier) startCopy(text, done string) {
	c.copy = job.Go(func(job.Work) (string, error) { return done, clipboard.Write(text) })
}

func (c *courier) startPaste(folder store.Folder) {
	c.paste = job.Go(func(job.Work) (pasted, error) {
		text, err := clipboard.Read()
		if err != nil {
			return pasted{}, err
		}
		return readPasted(folder, text)
	})
}

func readPasted(folder store.Folder, text string) (pasted, error) {
	if collection.Sniff([]byte(text)) {
		set, err := saves.ReadSet("", []byte(text))
		if err != nil {
			return pasted{}, err
		}
		shelf, index, err := saves.Paste(folder, set, []byte(text))
		return pasted{set: set, shelf: shelf, index: index}, err
	}
	moves, err := collection.ReadMoves(text)
	if err != nil {
		return pasted{}, fmt.Errorf("the clipboard holds neither a board nor moves: %w", err)
	}
	return pasted{moves: moves}, nil
}

// collect acts on what has arrived, and returns the level to open if that is levels.
func (c *courier) collect(s *sitting) (set *saves.Set, index int) {
	if c.copy != nil && c.copy.Done() {
		done, err := c.copy.Result()
		c.copy = nil
		if err != nil {
			s.ctx.Notify("Nothing was copied: " + err.Error() + ".")
		} else {
			s.note, s.Cue = done, ui.CueConfirm
		}
	}
	if c.paste == nil || !c.paste.Done() {
		return nil, 0
	}
	got, err := c.paste.Result()
	c.paste = nil
	if got.shelf != nil {
		shell.NotifyOf(s.ctx, got.set.Notices)
		if problems := got.set.Problems(); len(problems) > 0 {
			s.ctx.Notify("Left out " + ui.Count(len(problems), "level", "levels") + ", such as " + problems[0] + ".")
		}
	} else if err == nil {
		err = playPasted(s, got.moves)
	}
	if err != nil {
		s.ctx.Notify("Nothing was pasted: " + err.Error() + ".")
	}
	return got.shelf, got.index
}

// playPasted plays moves from the present position, or from the start if they
// solve the level from there or fit nowhere else.
func playPasted(s *sitting, moves []sokoban.Dir) error {
	s.settle()
	fresh := s.Level.Board.Start()
	fromStart, startErr := fresh.Play(moves)
	fromHere, hereErr := s.At().Clone().Play(moves)
	switch {
	case fresh.Solved() || startErr == nil && (hereErr != nil || s.banner != nil):
		s.playFromStart(fromStart.Dirs())
	case hereErr == nil:
		s.send(errand{moves: fromHere.Dirs()})
	default:
		return fmt.Errorf("the moves do not fit this level, where %w", hereErr)
	}
	return nil
}
