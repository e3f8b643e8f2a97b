package levels

import "embed"

// Maze holds the designed mazes in the folder maze, and the expedition's floors
// in maze/expedition, in the order of their names.
//
//go:embed maze/*.txt maze/expedition/*.txt
var Maze embed.FS
