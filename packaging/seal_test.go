package main

import (
	"bytes"
	"debug/macho"
	"encoding/binary"
	"maps"
	"slices"
	"testing"
)

// smallProgram has a header, three pages of code and a last segment of odd length.
func smallProgram(cpu macho.Cpu) []byte {
	name := func(text string) (field [16]byte) { copy(field[:], text); return field }
	program, _ := binary.Append(nil, binary.LittleEndian, struct {
		macho.FileHeader
		Reserved uint32
		Text     macho.Segment64
		Code     macho.Section64
		Links    macho.Segment64
	}{
		FileHeader: macho.FileHeader{Magic: macho.Magic64, Cpu: cpu, Type: macho.TypeExec, Ncmd: 2, Cmdsz: 224},
		Text:       macho.Segment64{Cmd: macho.LoadCmdSegment64, Len: 152, Name: name("__TEXT"), Memsz: 16384, Filesz: 16384, Nsect: 1},
		Code:       macho.Section64{Name: name("__text"), Seg: name("__TEXT"), Offset: 4096, Size: 12288},
		Links:      macho.Segment64{Cmd: macho.LoadCmdSegment64, Len: 72, Name: name("__LINKEDIT"), Offset: 16384, Memsz: 9, Filesz: 9},
	})
	return slices.Concat(program, make([]byte, 4096-len(program)), bytes.Repeat([]byte("baa"), 4099))
}

func TestTheSealCoversTheWholeBundle(t *testing.T) {
	// Go's linker signs the one program and not the other.
	signed, err := sign(smallProgram(macho.CpuArm64), nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	const icon = "Resources/Coverdisk.icns"
	contents, err := sealed(tree{infoPath: {data: release{}.text("Info.plist", target{})}, icon: {data: []byte("abc")}}, [][]byte{smallProgram(macho.CpuAmd64), signed})
	if err != nil {
		t.Fatal(err)
	}
	if sumOfABC := "ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="; !bytes.Contains(contents[resourcesPath].data, []byte(sumOfABC)) {
		t.Errorf("the resources are listed as\n%s", contents[resourcesPath].data)
	}
	for name, change := range map[string][2]string{
		infoPath: {"12.0", "11.0"}, icon: {"a", "b"}, resourcesPath: {"2000", "2001"}, programPath: {"baa", "moo"},
		"Resources/more": {}, "MacOS/more": {},
	} {
		changed := maps.Clone(contents)
		changed[name] = file{data: bytes.Replace(contents[name].data, []byte(change[0]), []byte(change[1]), 1)}
		if verifySeal(changed) == nil {
			t.Errorf("a change of %s leaves the seal whole", name)
		}
	}
}
