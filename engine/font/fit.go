package font

import "strings"

// Wrap breaks text into lines no wider than width, at spaces where it can and
// at each "\n".
func (f Face) Wrap(text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(Letters(text), "\n") {
		for {
			end := f.fitting(paragraph, width)
			if end == len(paragraph) {
				lines = append(lines, paragraph)
				break
			}
			if space := strings.LastIndexByte(paragraph[:end+1], ' '); space > 0 {
				end = space
			}
			lines = append(lines, paragraph[:end])
			paragraph = strings.TrimLeft(paragraph[end:], " ")
		}
	}
	return lines
}

// Clip shortens text to width, ending it with an ellipsis if it was too wide.
func (f Face) Clip(text string, width int) string {
	text = Letters(text)
	if f.fitting(text, width) == len(text) {
		return text
	}
	return text[:f.fitting(text, width-f.Glyph('…').Advance)] + "…"
}

// ClipStart is Clip for text whose end matters most, such as a path.
func (f Face) ClipStart(text string, width int) string {
	text = Letters(text)
	excess := f.Width(text) - width
	if excess <= 0 {
		return text
	}
	excess += f.Glyph('…').Advance
	for i, r := range text {
		if excess <= 0 {
			return "…" + text[i:]
		}
		excess -= f.Glyph(r).Advance
	}
	return "…"
}

// fitting is the length in bytes of the longest start of text that fits. It
// holds at least one letter, so that wrapping always moves on.
func (f Face) fitting(text string, width int) int {
	x := 0
	for i, r := range text {
		x += f.Glyph(r).Advance
		if x-1 > width && i > 0 {
			return i
		}
	}
	return len(text)
}
