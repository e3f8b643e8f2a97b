package levels

import _ "embed"

// Cycle holds the arenas of Light Cycle's Surge and League.
//
//go:embed cycle/arenas.txt
var Cycle string
