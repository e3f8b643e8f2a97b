package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// verifySeal follows the chain of hashes from a bundle's finished bytes.
func verifySeal(contents tree) error {
	for name := range contents {
		if !strings.HasPrefix(name, "Resources/") && !slices.Contains([]string{infoPath, programPath, resourcesPath}, name) {
			return fmt.Errorf("%s lies outside the seal", name)
		}
	}
	if !bytes.Equal(contents[resourcesPath].data, listResources(contents)) {
		return errors.New("the resources are not those that were sealed")
	}
	program := contents[programPath].data
	fat, err := macho.NewFatFile(bytes.NewReader(program))
	if err != nil {
		return err
	}
	for _, arch := range fat.Arches {
		if err := verifyProgram(arch.File, program[arch.Offset:][:arch.Size], contents); err != nil {
			return fmt.Errorf("the seal of the program for %v: %w", arch.Cpu, err)
		}
	}
	return nil
}

func verifyProgram(parsed *macho.File, program []byte, contents tree) error {
	i := slices.IndexFunc(parsed.Loads, func(load macho.Load) bool { return binary.LittleEndian.Uint32(load.Raw()) == loadCodeSignature })
	if i < 0 {
		return errors.New("there is none")
	}
	command, links := parsed.Loads[i].Raw(), parsed.Segment("__LINKEDIT")
	start, size := binary.LittleEndian.Uint32(command[8:]), binary.LittleEndian.Uint32(command[12:])
	if int(start+size) != len(program) || int(links.Offset+links.Filesz) != len(program) || links.Memsz < links.Filesz {
		return errors.New("it is not the end of the last segment")
	}
	big, whole, blobs := binary.BigEndian, program[start:], map[uint32][]byte{}
	for i := range big.Uint32(whole[8:]) {
		blob := whole[big.Uint32(whole[16+8*i:]):]
		blobs[big.Uint32(whole[12+8*i:])] = blob[:big.Uint32(blob[4:])]
	}
	var head codeDirectory
	if _, err := binary.Decode(blobs[0], big, &head); err != nil || head.Magic != directoryMagic || head.CodeLimit != start {
		return errors.New("its directory does not cover the code")
	}
	name, _, _ := strings.Cut(string(blobs[0][head.NameOffset:]), "\x00")
	if head.SpecialSlots < resourcesSlot || !bytes.Contains(contents[infoPath].data, []byte("<string>"+name+"</string>")) {
		return errors.New("it is not bound to this bundle")
	}
	hashed := map[int][]byte{
		-infoSlot: contents[infoPath].data, -requirementsSlot: blobs[requirementsSlot], -resourcesSlot: contents[resourcesPath].data,
	}
	for page, data := range slices.Collect(slices.Chunk(program[:start], 1<<head.PageBits)) {
		hashed[page] = data
	}
	for slot, data := range hashed {
		sum := sha256.Sum256(data)
		if !bytes.HasPrefix(blobs[0][int(head.HashOffset)+slot*sha256.Size:], sum[:]) {
			return fmt.Errorf("hash %d is wrong", slot)
		}
	}
	return nil
}
