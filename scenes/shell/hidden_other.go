//go:build !windows

package shell

import "io/fs"

// markedHidden is for Windows. Here a leading dot hides a file.
func markedHidden(fs.FileInfo) bool { return false }
