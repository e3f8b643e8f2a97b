package textfile

import (
	"slices"
	"strings"
	"testing"
)

func linesOf(data string) (lines []string) {
	for _, line := range Read([]byte(data)).Lines() {
		lines = append(lines, line)
	}
	return lines
}

func TestLinesAreTheSameHoweverTheFileWasSaved(t *testing.T) {
	want := []string{" é#", "", "X"}
	for name, data := range map[string]string{
		"clean":            " é#\n\nX\n",
		"no final newline": " é#\n\nX",
		"CRLF":             " é#\r\n\r\nX\r\n",
		"CR":               " é#\r\rX\r",
		"byte-order mark":  "\xef\xbb\xbf é#\n\nX\n",
		"UTF-16LE":         "\xff\xfe \x00\xe9\x00#\x00\n\x00\n\x00X\x00",
		"UTF-16BE":         "\xfe\xff\x00 \x00\xe9\x00#\x00\n\x00\n\x00X",
		"trailing spaces":  " é#  \n \t\nX \n",
		"Ctrl-Z padding":   " é#\r\n\r\nX\r\n\x1a\x1a\x1a",
	} {
		if got := linesOf(data); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestErrorNamesThePlace(t *testing.T) {
	for want, err := range map[string]*Error{
		"line 3: two starts":      {Line: 3, Cause: "two starts"},
		"line 3, column 7: a tab": {Line: 3, Column: 7, Cause: "a tab"},
	} {
		if got := err.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestThePostIsUndoneAndLinesKeepTheirNumbers(t *testing.T) {
	for posted, want := range map[string]string{
		"#\u00a0\u202f#/\ufeff#\u200b#":          "#  #/##",
		"#&nbsp;#":                               "# #",
		">  ##/>/> # #":                          " ##//# #",
		"> >  ##/> > ###/> Yes/No":               " ##/###/Yes/No",
		">> ##/>>###":                            " ##/###",
		" >  ##/ > ###":                          " ##/###",
		"....P/  > ./.....":                      "....P/  > ./.....",
		"```text/ ##/```":                        "/ ##/",
		"```ooo/o..```":                          "ooo/o..",
		"`3o!`":                                  "3o!",
		"~~~/##/~~~":                             "/##/",
		"###/~~~/~~~":                            "###/~~~/~~~",
		"Try [CODE=sok] ##/###[/Code] Thanks":    " ##/###",
		`[quote="Al"][code]##/##[/code][/quote]`: "##/##",
		"> ```/> ##/> ```":                       "/##/",
		"[code]>  ##/> ###[/code]":               " ##/###",
		"Code: Select all/<pre>##/##</pre>":      "/##/##",
		"[M2] (golly)/[1, 0]":                    "[M2] (golly)/[1, 0]",
	} {
		text := strings.NewReplacer("[/", "[/", "</", "</", "/", "\n").Replace(posted) + "\n"
		if got := strings.Join(linesOf(text), "/"); got != want {
			t.Errorf("%q: got %q, want %q", posted, got, want)
		}
	}
}

func TestAColumnCountsWhatWasTakenOff(t *testing.T) {
	page := Read([]byte("Hello\n> > #?#\n> > ###"))
	if got := page.Placed(Fault(2, 2, "odd")).Error(); got != "line 2, column 6: odd" {
		t.Error(got)
	}
}

func TestTextThatIsNotUTF8IsNoticed(t *testing.T) {
	if got := Read([]byte("Tea\nCaf\xe9")).Notices(); len(got) != 1 || !strings.HasPrefix(got[0], "line 2: this text is not UTF-8") {
		t.Error(got)
	}
	if got := Read([]byte("Café")).Notices(); got != nil {
		t.Error(got)
	}
}
