package plan

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"coverdisk/engine/files"
	"coverdisk/engine/textfile/posttest"
)

const vault = "Vault//XXXXXXXXX/XSrR$%~lX/XD!OVnMLX/XXXXXXXEX"

func TestThingsAreReadAndWrittenAgain(t *testing.T) {
	d, err := Parse(lines(vault))
	if err != nil || string(d.Write()) != "Title: "+string(lines(vault+"/")) {
		t.Fatalf("got %+v, %v", d, err)
	}
	p, _, err := d.Validate()
	if err != nil || p.Thing(image.Pt(2, 1)) != RedKey || p.Thing(image.Pt(3, 1)) != RedDoor || p.Thing(*p.Start) != 0 {
		t.Fatalf("got %+v, %v", p, err)
	}
	if got := Sniff(lines(vault)); got != files.Certain {
		t.Errorf("likeness %d", got)
	}
	if got := Sniff(lines("#####/#@$.#/#####//Rex//#####/#@$.#/#####//Stairs//#####/#@$.#/#####")); got != files.Unlike {
		t.Errorf("a collection of levels has likeness %d", got)
	}
	if plain, _, _ := Read(lines(small)); plain.Furnished() {
		t.Error("a plain maze has things")
	}
}

func TestDamageNeverChangesAThing(t *testing.T) {
	posttest.Check(t, string(lines(vault)), func(data []byte) (string, error) {
		d, err := Parse(data)
		if err == nil {
			_, _, err = d.Validate()
		}
		if err != nil {
			return "", err
		}
		var rows []string
		for _, row := range d.Rows {
			rows = append(rows, strings.TrimSpace(row))
		}
		return strings.Join(rows, "/"), nil
	})
}

func TestAMazeWithThingsMustBeFinishable(t *testing.T) {
	for row, want := range map[string]string{
		"XSrRgGbBEX":   "<nil>",
		"XlSLD%~VnME":  "<nil>",
		"XtSTEX":       "<nil>",
		"XgRrSGEX":     "<nil>",
		"XSRrEX":       "line 2, column 3: no exit can be reached: this needs a red key, 'r'",
		"XrGSRgEX":     "no exit can be reached: this needs a red key",
		"XSLEl":        "needs a lever",
		"XSlLEX":       "something solid",
		"XSOEX":        "line 2, column 4: something solid",
		"X $ EX":       "line 2, column 3: '$' is a thing, and a maze with things needs an S and an E",
		"SMMMMMMMMMEX": "at most 8 Minotaurs",

		"S$" + strings.Repeat(".", 99) + "E": "at most 101 cells",
	} {
		wall := strings.Repeat("X", len(row))
		if _, _, err := Read(lines(wall + "/" + row + "/" + wall)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", row, err, want)
		}
	}
}
