package levels

import _ "embed"

// Garbage is the fifty levels of GARBAGE, as a Sokoban collection with solutions.
//
//go:embed garbage.sok
var Garbage []byte
