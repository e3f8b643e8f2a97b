package shell

import (
	"io/fs"
	"syscall"
)

// markedHidden reports whether Explorer would leave a file out.
func markedHidden(info fs.FileInfo) bool {
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
