package levels

import "embed"

// Life holds Life's stamps: RLE files under life/, in the order of their names.
//
//go:embed life/*.rle
var Life embed.FS
