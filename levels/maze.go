package levels

import "embed"

// Maze holds the designed mazes in the folder maze, in the order of their names.
//
//go:embed maze/*.txt
var Maze embed.FS
