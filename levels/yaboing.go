package levels

import _ "embed"

// YaBoing holds the stages of YaBoing II's Targets.
//
//go:embed yaboing.txt
var YaBoing string
