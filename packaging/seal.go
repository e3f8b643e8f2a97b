package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
)

// A bundle's seal is a chain of hashes: each processor's program ends in a code
// directory, which hashes its pages, Info.plist and CodeResources, which in turn
// hashes the resources. An ad hoc seal has no certificate on top. Go's linker and
// quill both sign a program alone, which within a bundle counts as damage.

const (
	bundleID      = "games.coverdisk"
	infoPath      = "Info.plist"
	programPath   = "MacOS/coverdisk"
	resourcesPath = "_CodeSignature/CodeResources"

	loadCodeSignature = 0x1d

	signatureMagic    = 0xfade0cc0
	directoryMagic    = 0xfade0c02
	requirementsMagic = 0xfade0c01
	certificateMagic  = 0xfade0b01

	// A special slot's hash lies that many places before the first page's.
	infoSlot         = 1
	requirementsSlot = 2
	resourcesSlot    = 3
	certificateSlot  = 0x10000

	adHoc        = 2
	codePageBits = 12
)

// codeDirectory is the head of one, in version 0x20400. It is big-endian.
type codeDirectory struct {
	Magic, Length, Version, Flags          uint32
	HashOffset, NameOffset                 uint32
	SpecialSlots, Pages, CodeLimit         uint32
	HashSize, HashType, Platform, PageBits uint8
	_                                      [4]uint32
	CodeLimit64                            uint64
	TextOffset, TextSize, TextFlags        uint64
}

// sealed adds the programs to a bundle's contents, and seals them all.
func sealed(contents tree, programs [][]byte) (tree, error) {
	contents[resourcesPath] = file{data: listResources(contents)}
	signed := make([][]byte, len(programs))
	for i, program := range programs {
		var err error
		signed[i], err = sign(program, contents[infoPath].data, contents[resourcesPath].data)
		if err != nil {
			return nil, err
		}
	}
	program, err := universal(signed)
	if err != nil {
		return nil, err
	}
	contents[programPath] = file{program, true}
	return contents, verifySeal(contents)
}

func listResources(contents tree) []byte {
	type resource struct{ Name, SHA1, SHA256 string }
	var resources []resource
	for _, name := range contents.names() {
		if strings.HasPrefix(name, "Resources/") {
			old, sum := sha1.Sum(contents[name].data), sha256.Sum256(contents[name].data)
			resources = append(resources, resource{name, base64.StdEncoding.EncodeToString(old[:]), base64.StdEncoding.EncodeToString(sum[:])})
		}
	}
	return fill("CodeResources", resources)
}

// sign gives a program with a new signature at its end, in place of any that it had.
func sign(program, info, resources []byte) ([]byte, error) {
	parsed, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	text, links, code := parsed.Segment("__TEXT"), parsed.Segment("__LINKEDIT"), parsed.Section("__text")
	if text == nil || links == nil || code == nil {
		return nil, errors.New("the program lacks a segment that signing needs")
	}
	const headerSize, commandSize = 32, 16
	little, at, linksAt, commandAt := binary.LittleEndian, headerSize, 0, 0
	for _, load := range parsed.Loads {
		if load == macho.Load(links) {
			linksAt = at
		} else if little.Uint32(load.Raw()) == loadCodeSignature {
			commandAt = at
		}
		at += len(load.Raw())
	}
	program = slices.Clone(program)
	switch {
	case commandAt > 0:
		program = program[:little.Uint32(program[commandAt+8:])]
	case at+commandSize > int(code.Offset):
		return nil, errors.New("the program's header has no room for a signature")
	default:
		commandAt = at
		little.PutUint32(program[16:], parsed.Ncmd+1)
		little.PutUint32(program[20:], parsed.Cmdsz+commandSize)
	}
	program = append(program, make([]byte, -len(program)&15)...)

	// The header gives the signature's size and is itself hashed, so a first one is made to measure.
	size := len(signature(program, text, info, resources))
	for i, word := range []int{loadCodeSignature, commandSize, len(program), size} {
		little.PutUint32(program[commandAt+4*i:], uint32(word))
	}
	linksSize := uint64(len(program)+size) - links.Offset
	little.PutUint64(program[linksAt+32:], linksSize+-linksSize&(1<<pageBits-1)) // in memory
	little.PutUint64(program[linksAt+48:], linksSize)                            // in the file
	return append(program, signature(program, text, info, resources)...), nil
}

func words(values ...uint32) []byte {
	data, _ := binary.Append(nil, binary.BigEndian, values) // their size is fixed, so it cannot fail
	return data
}

func signature(code []byte, text *macho.Segment, info, resources []byte) []byte {
	requirements, certificate := words(requirementsMagic, 12, 0), words(certificateMagic, 8)
	var hashes []byte
	hashed := slices.AppendSeq([][]byte{resources, requirements, info}, slices.Chunk(code, 1<<codePageBits))
	for _, part := range hashed {
		sum := sha256.Sum256(part)
		hashes = append(hashes, sum[:]...)
	}
	const sha256Type, mainProgram = 2, 1
	name, headSize := bundleID+"\x00", binary.Size(codeDirectory{})
	directory, _ := binary.Append(nil, binary.BigEndian, codeDirectory{ // as in words
		Magic: directoryMagic, Length: uint32(headSize + len(name) + len(hashes)), Version: 0x20400, Flags: adHoc,
		HashOffset: uint32(headSize + len(name) + resourcesSlot*sha256.Size), NameOffset: uint32(headSize),
		SpecialSlots: resourcesSlot, Pages: uint32(len(hashed) - resourcesSlot), CodeLimit: uint32(len(code)),
		HashSize: sha256.Size, HashType: sha256Type, PageBits: codePageBits,
		TextOffset: text.Offset, TextSize: text.Filesz, TextFlags: mainProgram,
	})
	directory = slices.Concat(directory, []byte(name), hashes)

	const indexSize = 12 + 3*8
	second := uint32(indexSize + len(directory))
	third := second + uint32(len(requirements))
	index := words(signatureMagic, third+uint32(len(certificate)), 3, 0, indexSize, requirementsSlot, second, certificateSlot, third)
	return slices.Concat(index, directory, requirements, certificate)
}
