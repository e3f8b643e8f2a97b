package levels

import "embed"

// Snake holds Snake's ten screens in the folder snake, in the order of their names.
//
//go:embed snake/*.txt
var Snake embed.FS
