package levels

import _ "embed"

// BinoLogic holds its forty puzzles, with a blank line between them.
//
//go:embed binologic.txt
var BinoLogic string
