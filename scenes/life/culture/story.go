package culture

import "slices"

// Story is all of a culture that cannot be computed again.
type Story struct {
	Start, Now Frame
	// Edits are the generations that the player changed, in order, and the first.
	Edits []Frame
	// Edited is false for a pattern that has only been opened and run.
	Edited bool
}

// Equal reports whether nothing has happened between two tellings.
func (s Story) Equal(t Story) bool { return s.Now == t.Now && s.SameEdits(t) }

// SameEdits reports whether steps are all that has happened.
func (s Story) SameEdits(t Story) bool { return s.Start == t.Start && slices.Equal(s.Edits, t.Edits) }

// Empty reports whether there was never a live cell.
func (s Story) Empty() bool {
	return s.Start.Pattern.Empty() && s.Now.Pattern.Empty() && !slices.ContainsFunc(s.Edits, func(f Frame) bool { return !f.Pattern.Empty() })
}

// A Line is one field among those that Undo and Redo pass through. Whatever
// would drop the player's edits begins another line, so the last can be kept.
type Line int

// Line is that of the present moment.
func (m *moment) Line() Line { return m.line }

// Story is that of the present moment.
func (m *moment) Story() Story {
	story := Story{Start: m.start, Now: m.now, Edited: m.edited}
	for _, c := range slices.Concat(m.past, m.ahead) {
		if c.edited {
			story.Edits = append(story.Edits, c.Frame)
		}
	}
	return story
}

// retell makes a story into a moment on a line of its own.
func (h *history) retell(story Story) moment {
	m := moment{now: story.Now, start: story.Start, edited: story.Edited, line: h.newLine()}
	var before Frame
	for _, f := range story.Edits {
		c := checkpoint{f, f.Pattern.BytesBeyond(before.Pattern), true}
		if f.Generation > story.Now.Generation {
			m.ahead = append(m.ahead, c)
		} else {
			m.past = append(m.past, c)
		}
		before = f
	}
	if last := len(m.past) - 1; last < 0 || m.past[last].Frame != story.Now {
		m.past = append(m.past, checkpoint{story.Now, story.Now.Pattern.BytesBeyond(before.Pattern), last < 0})
	}
	return m
}

func (h *history) newLine() Line {
	h.lines++
	return h.lines
}
