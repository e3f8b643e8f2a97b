package levels

import _ "embed"

// Sheep holds the fields of Battle Sheep's Drive.
//
//go:embed sheep/fields.txt
var Sheep string
