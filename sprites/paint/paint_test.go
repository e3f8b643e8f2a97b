package paint

import (
	"strings"
	"testing"
)

func TestDrawnFramesStandSideBySide(t *testing.T) {
	sheet := Sheet{}
	if err := sheet.Read("colour k 102030\ncolour w ffffff80\nsprite eye\nk. .w\n.. kk\n"); err != nil {
		t.Fatal(err)
	}
	eye := sheet["eye"]
	if len(eye) != 2 || eye[0].NRGBAAt(0, 0) != RGB(0x102030) || eye[0].Has(1, 0) || eye[1].NRGBAAt(1, 0).A != 0x80 {
		t.Errorf("read %d frames: %v", len(eye), eye[0].Pix)
	}
}

func TestASlipInADrawingIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		"sprite a\n..\n...": "row 2 is not as long",
		"sprite a\n.q":      "'q' has no colour",
		"colour k black":    "line 1",
	} {
		if err := (Sheet{}).Read(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestASolidIsLitFromTheTopLeftAndOutlined(t *testing.T) {
	p := New(24, 24)
	p.Part(Circle(12, 12, 10), Red, 10)
	for _, c := range []struct {
		x, y int
		want Colour
	}{{7, 5, Red[4]}, {17, 18, Red[1]}, {12, 1, Red[0]}, {0, 0, Colour{}}} {
		if got := p.NRGBAAt(c.x, c.y); got != c.want {
			t.Errorf("pixel %d,%d is %v, want %v", c.x, c.y, got, c.want)
		}
	}
}
