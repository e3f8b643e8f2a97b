package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"maps"
	"slices"
)

func packMacOS(r release) error {
	files, err := r.papers(target{"darwin", "arm64"})
	if err != nil {
		return err
	}
	app, err := r.app("amd64", "arm64")
	if err != nil {
		return err
	}
	maps.Copy(files, app)
	return r.publishZip(r.name("macos", "universal"), files)
}

const bundle = "Coverdisk.app"

func (r release) app(processors ...string) (tree, error) {
	var programs [][]byte
	for _, processor := range processors {
		program, err := r.compile(target{"darwin", processor})
		if err != nil {
			return nil, err
		}
		programs = append(programs, program)
	}
	sizes, err := loadIcon()
	if err != nil {
		return nil, err
	}
	contents, err := sealed(tree{infoPath: {data: r.text("Info.plist", target{})}, "Resources/Coverdisk.icns": {data: sizes.icns()}}, programs)
	return contents.in(bundle + "/Contents"), err
}

// pageBits is the size of a page of memory on Apple silicon.
const pageBits = 14

// universal joins programs as lipo does. It changes no byte of them, so their signatures still hold.
func universal(programs [][]byte) ([]byte, error) {
	head := binary.BigEndian.AppendUint32(nil, macho.MagicFat)
	head = binary.BigEndian.AppendUint32(head, uint32(len(programs)))
	joined := make([]byte, 1<<pageBits)
	for _, program := range programs {
		parsed, err := macho.NewFile(bytes.NewReader(program))
		if err != nil {
			return nil, err
		}
		joined = append(joined, make([]byte, -len(joined)&(1<<pageBits-1))...)
		head, _ = binary.Append(head, binary.BigEndian, macho.FatArchHeader{ // its size is fixed, so it cannot fail
			Cpu: parsed.Cpu, SubCpu: parsed.SubCpu, Offset: uint32(len(joined)), Size: uint32(len(program)), Align: pageBits,
		})
		joined = append(joined, program...)
	}
	copy(joined, head)
	return joined, nil
}

// icns is the icon as a Mac wants it: PNG files, each under its size's code.
func (sizes icon) icns() []byte {
	chunk := func(code string, data []byte) []byte {
		return slices.Concat(binary.BigEndian.AppendUint32([]byte(code), uint32(8+len(data))), data)
	}
	var chunks []byte
	for _, kind := range []struct {
		code string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		chunks = append(chunks, chunk(kind.code, sizes.png(kind.size))...)
	}
	return chunk("icns", chunks)
}
