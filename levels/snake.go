package levels

import "embed"

// Snake holds Snake's ten screens in the folder snake, in the order of their names,
// and the stages of its Tour and Feast in folders below that.
//
//go:embed snake
var Snake embed.FS
