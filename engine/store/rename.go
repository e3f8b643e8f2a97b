package store

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Rename is os.Rename, but on Windows it waits while a virus scanner or an
// indexer has one of the files open.
func Rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return whileHeldUp(func() error { return os.Rename(from, to) }, time.Sleep)
}

// What Windows says of a file that another program has open.
const (
	accessDenied     syscall.Errno = 5
	sharingViolation syscall.Errno = 32
	lockViolation    syscall.Errno = 33
)

// whileHeldUp tries again for about two seconds.
func whileHeldUp(try func() error, sleep func(time.Duration)) error {
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		heldUp := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
		if !heldUp || pause > 2*time.Second {
			return err
		}
		sleep(pause)
	}
}
