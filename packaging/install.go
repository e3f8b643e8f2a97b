package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"runtime"
)

var here = target{runtime.GOOS, runtime.GOARCH}

// programs is where a Mac or Windows keeps the present user's own programs,
// and what Coverdisk is there. On Linux, install.sh knows.
func programs() (folder, installed string, err error) {
	if here.system == "windows" {
		local, err := os.UserCacheDir() // %LocalAppData%
		return filepath.Join(local, "Programs", "Coverdisk"), "coverdisk.exe", err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, "Applications"), bundle, err
}

func install(r release) error {
	var files tree
	var err error
	switch here.system {
	case "windows":
		files, err = r.windowsFolder(here)
	case "darwin":
		files, err = r.app(here.processor)
	default:
		if files, err = r.linuxFolder(here); err != nil {
			return err
		}
		return r.runInstaller(files)
	}
	folder, installed, homeErr := programs()
	if err := errors.Join(err, homeErr); err != nil {
		return err
	}
	log.Print("Installing ", filepath.Join(folder, installed))
	return files.write(folder)
}

// uninstall leaves the player's data, and any samples beside the program.
func uninstall(r release) error {
	if here.system != "windows" && here.system != "darwin" {
		files := tree{}
		if err := r.addDesktop(files, here); err != nil {
			return err
		}
		return r.runInstaller(files, "--remove")
	}
	folder, installed, err := programs()
	if err != nil {
		return err
	}
	return os.RemoveAll(filepath.Join(folder, installed))
}

func (r release) runInstaller(files tree, args ...string) error {
	if err := files.write(r.scratch); err != nil {
		return err
	}
	said, err := run(".", nil, "sh", append([]string{filepath.Join(r.scratch, "install.sh")}, args...)...)
	log.Print(said)
	return err
}
