package cli

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// closeOwnConsole closes the console that a double click opened, which unlike a
// terminal's has no other program in it. Ebitengine closes one only if its
// window names this program as the owner, and not every console's does.
func closeOwnConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var programs [2]uint32
	if count, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&programs)), uintptr(len(programs))); count == 1 {
		kernel.NewProc("FreeConsole").Call()
	}
}
