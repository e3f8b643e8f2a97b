package garbage

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"coverdisk/engine/clipboard"
	"coverdisk/engine/job"
	"coverdisk/engine/ui"
	"coverdisk/scenes/garbage/collection"
	"coverdisk/scenes/garbage/saves"
	"coverdisk/scenes/garbage/sokoban"
	"coverdisk/scenes/shell"
)

// pasted is what the clipboard held: levels or moves.
type pasted struct {
	set   *saves.Set
	text  string
	moves []sokoban.Dir
}

// copyMoves copies the moves so far, or the best solution if there are none.
func (p *play) copyMoves() {
	p.settle()
	switch line, best := p.game.Line(), p.records[p.key()].Best(); {
	case len(line) > 0:
		p.startCopy(line.String(), "Copied "+ui.Count(len(line), "move", "moves")+".")
	case best != "":
		p.startCopy(string(best), "Copied your best solution.")
	default:
		p.note, p.cue = "There are no moves to copy yet.", cueBlocked
	}
}

func (p *play) copyBoard() {
	p.settle()
	text := p.at().String() + "Title: " + p.title() + "\n"
	if p.level.Author != "" {
		text += "Author: " + p.level.Author + "\n"
	}
	p.startCopy(text, "Copied the board as it stands.")
}

func (p *play) startCopy(text, done string) {
	p.copy = job.Go(func(job.Work) (string, error) { return done, clipboard.Write(text) })
}

func (p *play) startPaste() {
	p.paste = job.Go(func(job.Work) (pasted, error) {
		text, err := clipboard.Read()
		if err != nil {
			return pasted{}, err
		}
		return readPasted(text)
	})
}

func readPasted(text string) (pasted, error) {
	if collection.Sniff([]byte(text)) {
		set, err := saves.ReadSet("", []byte(text))
		if err != nil {
			return pasted{}, err
		}
		if name := set.Levels[0].Title; set.Title == "" && len(set.Levels) == 1 && name != "" {
			set.Title = "Pasted: " + name
		}
		set.Title = cmp.Or(set.Title, "Pasted levels")
		return pasted{set: set, text: text}, nil
	}
	// Other programs put a heading such as "Solution:" before the moves.
	moves, err := sokoban.ParseLURD(text)
	if cut := strings.IndexAny(strings.TrimSpace(text), ":\n"); err != nil && cut >= 0 {
		moves, err = sokoban.ParseLURD(strings.TrimSpace(text)[cut+1:])
	}
	if err != nil {
		return pasted{}, fmt.Errorf("the clipboard holds neither a board nor moves: %w", err)
	}
	if len(moves) == 0 {
		return pasted{}, errors.New("the clipboard holds neither a board nor moves")
	}
	return pasted{moves: moves}, nil
}

func (p *play) collectClipboard() {
	if p.copy != nil && p.copy.Done() {
		done, err := p.copy.Result()
		if p.copy = nil; err != nil {
			p.ctx.Notify("Nothing was copied: " + err.Error() + ".")
		} else {
			p.note, p.cue = done, ui.CueConfirm
		}
	}
	if p.paste == nil || !p.paste.Done() {
		return
	}
	got, err := p.paste.Result()
	if p.paste = nil; got.set != nil {
		saves.Shelve(p.ctx.Saves(), got.set, []byte(got.text))
		p.enter(got.set, firstUnsolved(got.set, p.records))
		shell.NotifyOf(p.ctx, got.set.Notices)
		if problems := got.set.Problems(); len(problems) > 0 {
			p.ctx.Notify("Left out " + ui.Count(len(problems), "level", "levels") + ", such as " + problems[0] + ".")
		}
	} else if err == nil {
		err = p.playPasted(got.moves)
	}
	if err != nil {
		p.ctx.Notify("Nothing was pasted: " + err.Error() + ".")
	}
}

// playPasted plays moves from the present position, or from the start if they
// solve the level from there or fit nowhere else.
func (p *play) playPasted(moves []sokoban.Dir) error {
	p.settle()
	fresh := p.level.Board.Start()
	fromStart, startErr := fresh.Play(moves)
	fromHere, hereErr := p.at().Clone().Play(moves)
	switch {
	case fresh.Solved() || startErr == nil && (hereErr != nil || p.banner != nil):
		p.game.Reset()
		p.leapt(true, cueReset)
		p.finish()
		p.send(fromStart.Dirs())
	case hereErr == nil:
		p.send(fromHere.Dirs())
	default:
		return fmt.Errorf("the moves do not fit this level, where %w", hereErr)
	}
	return nil
}
