package referee

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"coverdisk/engine/store"
	"coverdisk/engine/textfile"
)

const (
	version = 2
	marker  = `"coverdisk-replay"`
	// LargestReplay is the limit on a file, in bytes.
	LargestReplay = 32 << 20
)

// Replay is one game. It holds no score: that comes from playing it through.
type Replay struct {
	Setup
	Rules    int    `json:"rules"`              // their version
	Checksum string `json:"checksum,omitempty"` // of the level
	Moves    Moves  `json:"moves"`
}

// Original is the ID of each game's first mode.
const Original = "original"

// Upgrade brings up one that format 1 stored, when a game had one mode.
func (r *Replay) Upgrade() {
	r.Mode, r.Rules = Original, 1
	store.IDsFromLabels(r.Options)
}

// Moves are words in the game's own notation, the computer's included.
type Moves []string

// MarshalText keeps the moves on one line.
func (m Moves) MarshalText() ([]byte, error) { return []byte(strings.Join(m, " ")), nil }

// UnmarshalText reads what MarshalText wrote.
func (m *Moves) UnmarshalText(text []byte) error {
	*m = strings.Fields(string(text))
	return nil
}

type file struct {
	Version int `json:"coverdisk-replay"`
	Replay
}

// Encode returns the replay as a file.
func (r *Replay) Encode() []byte {
	data, _ := json.MarshalIndent(file{version, *r}, "", "  ") // strings and numbers cannot fail
	return append(data, '\n')
}

// Sniff reports whether a file starts like a replay.
func Sniff(head []byte) bool {
	text := strings.TrimSpace(textfile.Text(head))
	return strings.HasPrefix(text, "{") && strings.Contains(text, marker)
}

// Decode reads a replay file. Whether its moves are legal is for its game to say.
func Decode(data []byte) (*Replay, error) {
	text := textfile.Text(data)
	var f file
	err := json.Unmarshal([]byte(text), &f)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, &textfile.Error{Line: 1 + strings.Count(text[:syntax.Offset], "\n"), Cause: "the replay is damaged: " + err.Error()}
	}
	switch {
	case f.Version > version:
		return nil, errors.New("the replay is from a newer Coverdisk")
	case err != nil:
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	case f.Version < 1 || f.Game == "":
		return nil, errors.New("this is not a Coverdisk replay")
	case f.Version == 1:
		f.Upgrade()
	}
	return &f.Replay, nil
}
