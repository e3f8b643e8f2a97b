package main

import (
	"bytes"
	"errors"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func packWindows(r release) error {
	files, err := r.windowsFolder(target{"windows", "amd64"})
	if err != nil {
		return err
	}
	return r.publishZip(r.name("windows", "amd64"), files)
}

func (r release) windowsFolder(t target) (tree, error) {
	files, err := r.papers(t)
	if err != nil {
		return nil, err
	}
	program, err := r.compile(t)
	if err != nil {
		return nil, err
	}
	program, err = r.withResources(program, t)
	files["coverdisk.exe"] = file{program, true}
	return files, err
}

// withResources adds the icon, the version and the manifest to an .exe.
//
// It stays a console program, so that a terminal waits for its commands, shows
// what they print and gets their status. The manifest asks for no console on a
// double click, and where Windows is too old for that, the program closes it.
func (r release) withResources(program []byte, t target) ([]byte, error) {
	sizes, err := loadIcon()
	if err != nil {
		return nil, err
	}
	icon, err := winres.NewIconFromImages([]image.Image{sizes.at(16), sizes.at(32), sizes.at(48), sizes.at(64), sizes.at(256)})
	if err != nil {
		return nil, err
	}
	details := version.Info{FileVersion: r.Number, ProductVersion: r.Number}
	for key, value := range map[string]string{
		version.ProductName: "Coverdisk", version.FileDescription: "Coverdisk", version.OriginalFilename: "coverdisk.exe",
		version.ProductVersion: r.Version, version.FileVersion: r.Version,
	} {
		err = errors.Join(err, details.Set(version.LangDefault, key, value))
	}
	var resources winres.ResourceSet
	resources.SetVersionInfo(details)
	var dressed bytes.Buffer
	err = errors.Join(err,
		resources.SetIcon(winres.ID(1), icon),
		resources.Set(winres.RT_MANIFEST, winres.ID(1), winres.LCIDDefault, r.text("coverdisk.manifest", t)),
		resources.WriteToEXE(&dressed, bytes.NewReader(program)))
	return dressed.Bytes(), err
}
