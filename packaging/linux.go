package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

func packLinux(r release) error {
	for _, processor := range []string{"amd64", "arm64"} {
		t, name := target{"linux", processor}, r.name("linux", processor)
		files, err := r.linuxFolder(t)
		if err != nil {
			return err
		}
		tarball, err := files.in(name).tarball(r.Date)
		if err != nil {
			return err
		}
		deb, err := r.deb(files, t)
		if err != nil {
			return err
		}
		if err := errors.Join(publish(name+".tar.gz", tarball), publish(name+".deb", deb)); err != nil {
			return err
		}
	}
	return nil
}

func (r release) linuxFolder(t target) (tree, error) {
	files, err := r.papers(t)
	if err != nil {
		return nil, err
	}
	program, err := r.compile(t)
	if err != nil {
		return nil, err
	}
	files["coverdisk"] = file{program, true}
	return files, r.addDesktop(files, t)
}

// addDesktop adds the menu entry, the icon, the file types and the script that installs them.
func (r release) addDesktop(files tree, t target) error {
	sizes, err := loadIcon()
	for _, size := range []int{16, 32, 48, 64, 128, 256} {
		files[fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/coverdisk.png", size)] = file{data: sizes.png(size)}
	}
	files["share/applications/coverdisk.desktop"] = file{data: r.text("coverdisk.desktop", t)}
	files["share/mime/packages/coverdisk.xml"] = file{data: r.text("coverdisk.xml", t)}
	files["install.sh"] = file{r.text("install.sh", t), true}
	return err
}

func (r release) deb(files tree, t target) ([]byte, error) {
	stage := filepath.Join(r.scratch, t.processor)
	if err := errors.Join(files.write(stage), tree{"nfpm.yaml": {data: r.text("nfpm.yaml", t)}}.write(stage)); err != nil {
		return nil, err
	}
	nfpm, err := run(".", nil, "go", "tool", "-n", "nfpm")
	if err != nil {
		return nil, err
	}
	if _, err := run(stage, nil, nfpm, "package", "--target", "coverdisk.deb"); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(stage, "coverdisk.deb"))
}
