package plan

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"coverdisk/engine/files"
	"coverdisk/engine/textfile/posttest"
)

// drawing writes a plan with / between its rows, and a dot for a passage that is no site.
func drawing(p *Plan) string {
	var rows []string
	for y := range p.Size().Y {
		row := make([]byte, p.Size().X)
		for x := range row {
			row[x] = "X. "[p.cells.At(image.Pt(x, y))]
		}
		for _, exit := range p.Exits {
			if exit.Y == y {
				row[exit.X] = 'E'
			}
		}
		if p.Start != nil && p.Start.Y == y {
			row[p.Start.X] = 'S'
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func lines(rows string) []byte { return []byte(strings.ReplaceAll(rows, "/", "\n")) }

func wide(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

const small = "XXXXX/XS EX/XXXXX"

var goodFiles = map[string]struct{ file, title, want string }{
	"plain":                          {small + "/", "", small},
	"no final newline":               {small, "", small},
	"small letters":                  {"xxxxx/xs ex/xxxxx", "", small},
	"hashes and dots":                {"#####/#S.E#/#####", "", small},
	"CRLF":                           {"XXXXX\r/XS EX\r/XXXXX\r/", "", small},
	"CR":                             {"XXXXX\rXS EX\rXXXXX\r", "", small},
	"a byte-order mark":              {"\ufeff" + small, "", small},
	"UTF-16":                         {wide("Café\r\nXXXXX\r\nXS EX\r\nXXXXX\r\n"), "Café", small},
	"trailing spaces":                {"XXXXX  /XS EX \t/XXXXX ", "", small},
	"blank lines round it":           {"/  /" + small + "// /", "", small},
	"Ctrl-Z":                         {small + "/\x1a\x1a", "", small},
	"spaces from a web page":         {"XXXXX/XS\u00a0EX/XXXXX", "", small},
	"a title":                        {"Essex Street/by Max//" + small, "Essex Street", small},
	"a title as a comment":           {"# Maze 3/======/" + small, "Maze 3", small},
	"a title that is a number":       {"12/" + small, "12", small},
	"short rows":                     {"XXXXX/XS/XXXEX", "", "XXXXX/XS.../XXXEX"},
	"an empty row":                   {"XSX/.../XEX", "", "XSX/.../XEX"},
	"a word of the maze's letters":   {"Essex/" + small, "Essex", small},
	"such a word as a comment":       {"# Exe//" + small, "Exe", small},
	"a title dressed in blocks":      {"### Yard ###/" + small, "Yard", small},
	"a short word with blocks in it": {"XXL//" + small + "//Ex", "XXL", small},
	"a footer":                       {"Yard//" + small + "//X = wall/Made on Monday", "Yard", small},
	"a starry title":                 {"***********/* My maze */***********//" + small, "My maze", small},
	"double spacing":                 {"Yard//XXXXX//XS EX//XXXXX//The end", "Yard", small},
	"spaced symbols":                 {"  # # # # #/  # S   E #/  # # # # #", "", small},
	"a tab indent":                   {"Yard/\tXXXXX/\tXS EX/\tXXXXX", "Yard", small},
	"commas":                         {"Yard,,,,/,,,,/X,X,X,X,X,/X,S,,E,X,/X,X,X,X,X,/,,,,", "Yard", small},
	"semicolons and quotes":          {`"X";"X";"X";"X";"X"/"X";"S";"";"E";"X"/"X";"X";"X";"X";"X"`, "", small},
	"cells pasted from a sheet":      {"x\tx\tx\tx\tx/x\ts\t\te\tx/x\tx\tx\tx\tx", "", small},
	"a list of lists":                {"[[1, 1, 1, 1, 1],/ [1, 'S', 0, 'E', 1],/ [1, 1, 1, 1, 1]]", "", small},
	"stars":                          {"*****/*S E*/*****", "", small},
	"squares":                        {"█████/█S░E█/█████", "", small},
	"digits":                         {"1//11111/1S0E1/11111", "1", small},
	"spaced digits":                  {"1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "", "XXXXX/X   X/XXXXX"},
	"walls of 0":                     {"00000/11111/00000", "", "XXXXX/S   E/XXXXX"},
	"fences":                         {"Yard/----//+---+---+/| S   E |/+---+---+", "Yard", small},
	"fences with gaps":               {"+  +--+/|     |/+--+  +", "", "XSXXX/X   X/XXXEX"},
	"uneven fences":                  {"+---+/|S E|/+---+", "", small},
	"gaps at the sides":              {"XXXXX/X/X XXX/    X/XXXXX", "", "XXXXX/X   S/X XXX/E   X/XXXXX"},
	"two notches":                    {"XXX XXX/X XXX X/X     X/X XXX X/XXX XXX", "", "XXX.XXX/X XXX X/X     X/X XXX X/XXX.XXX"},
	"an exit in the outer wall":      {"XXEXX/X   X/XXXXX", "", "XXEXX/X   X/XXXXX"},
	"no outer wall":                  {"S X/  X/  E", "", "S.X/..X/..E"},
	"several exits":                  {"XXXXX/XESEX/XXXXX", "", "XXXXX/XESEX/XXXXX"},
	"no ends":                        {"XXXXX/X   X/XXXXX", "", "XXXXX/X   X/XXXXX"},
	"a margin, and a gap to it":      {"......./.XX.XX./.X...X./.XXXXX./.......", "", "......./.XX.XX./.X . X./.XXXXX./......."},
	"an outline with a notch":        {"XXX XXX/X X X X/X XXX X/X     X/XXXXXXX", "", "XXX.XXX/X X.X X/X XXX X/X     X/XXXXXXX"},
	"a pocket that is cut off":       {"XXXXXXX/X X   X/XXXXXXX", "", "XXXXXXX/X.X   X/XXXXXXX"},
}

func TestEveryFormReadsRight(t *testing.T) {
	for name, c := range goodFiles {
		p, problems, err := Read(lines(c.file))
		if err != nil || problems != nil {
			t.Errorf("%s: %v %v", name, err, problems)
			continue
		}
		// Where both ends are given, nothing is chosen and sites do not matter.
		got, want := drawing(p), c.want
		if p.Start != nil && p.Exits != nil {
			got, want = strings.ReplaceAll(got, ".", " "), strings.ReplaceAll(want, ".", " ")
		}
		if got != want || p.Title != c.title {
			t.Errorf("%s: got %q, %s", name, p.Title, got)
		}
	}
}

var badFiles = map[string]string{
	"Title//XXXXX/XS\tEX/XXXXX":                 "line 4, column 3: a tab",
	"XXXXX/XS?EX/XXXXX":                         "line 2, column 3: '?' is no symbol",
	"XX0XX/XS EX/XXXXX":                         "line 1, column 3: '0' is no symbol",
	"XXXXX/XSé?X/XXXXX":                         "line 2, column 3: 'é' is no symbol",
	"XXXXX  <- the north wall/XS EX/XXXXX":      "line 1, column 8: '<' is no symbol",
	"XXXXX/XS EX/south: XXXXX":                  "line 3, column 2: 'o' is no symbol",
	"*****/XS EX/XXXXX/X   X/XXXXX":             "line 1, column 1: '*' is no symbol",
	"#####/#S*E#/#####":                         "line 2, column 3: '*' is no symbol",
	"> XXXXX/> XS\xa0EX/> XXXXX":                "line 2, column 5: a byte that is not UTF-8",
	"XSX//XEX":                                  "line 2: a blank line",
	small + "//" + small:                        "line 4: a blank line",
	"# # # # #/# S  E  #/# # # # #":             "line 2, column 6: 'E' is out of step",
	"X,X,X,X/X,S,E,X/X,X,XX,X":                  "line 3: cell 3",
	"11111/1001/11111":                          "line 2: this row has 4 cells",
	"XXXXX/XS EX/XXsXX":                         "line 3, column 3: a second start; the first is at line 2, column 2",
	"XXXXX/XSXEX/XXXXX":                         "line 2, column 4: this exit cannot be reached from the start",
	"XXXX/XSXX/XXEX":                            "line 3, column 3: this exit cannot be reached from the start",
	"XXXXXX/X  XEX/XXXXXX":                      "line 2, column 5: this exit cannot be reached",
	"XXXXXX/XSX  X/XXXXXX":                      "line 2, column 2: no passage leads from the start",
	"XXX/X X/XXX":                               "line 1, column 1: the maze has no passage long enough",
	"Only words/and more":                       "line 2: the file ends without any rows",
	strings.Repeat("X", 4097):                   "line 1, column 4097: a row has at most 4096 cells",
	strings.Repeat("X  X/", 4097):               "line 4097, column 1: a maze has at most 4096 rows",
	strings.Repeat("XEEEEEEEEEEEEEEEEE/", 4000): "at most 65536 exits",
}

func TestABadFileGetsItsPlaceAndCause(t *testing.T) {
	for file, want := range badFiles {
		if _, _, err := Read(lines(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %s", file, err, want)
		}
	}
}

func TestAnExitThatIsCutOffIsLeftOutIfAnotherIsNot(t *testing.T) {
	p, problems, err := Read(lines("XXXXXXX/XEXS EX/XXXXXXX"))
	if err != nil || len(p.Exits) != 1 || p.Exits[0] != image.Pt(5, 1) || len(problems) != 1 || !strings.HasPrefix(problems[0], "line 2, column 2:") {
		t.Errorf("got %+v, %v, %v", p, problems, err)
	}
}

func TestALineBesideTheRowsIsNamed(t *testing.T) {
	d, err := Parse(lines("Yard/_____/" + small + "/The end"))
	if err != nil || len(d.Notices) != 2 || !strings.HasPrefix(d.Notices[0], "line 2 ") || !strings.HasPrefix(d.Notices[1], "line 6 ") {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestEveryFormIsKnownForAMaze(t *testing.T) {
	for name, c := range goodFiles {
		if got := Sniff(lines(c.file)); got < files.Likely {
			t.Errorf("%s: likeness %d", name, got)
		}
	}
	for _, other := range []string{".*./..*/***", "***/* */***", "#####/#@$.#/#####", "Dear diary/----/1999", "0 1/1 0/1 1"} {
		if got := Sniff(lines(other)); got != files.Unlike {
			t.Errorf("%q: likeness %d", other, got)
		}
	}
}

func TestAnUnfinishedMazeIsWrittenAndParsedAgain(t *testing.T) {
	for _, rows := range []string{"X X X/     /S S  ", "    /    ", "SXE  /     /    X"} {
		want := Draft{Title: "XXL", Rows: strings.Split(rows, "/")}
		got, err := Parse(want.Write())
		if err != nil || got.Title != want.Title || !slices.Equal(got.Rows, want.Rows) {
			t.Errorf("%q: got %+v, %v", rows, got, err)
		}
	}
}

func TestDamageNeverChangesAMaze(t *testing.T) {
	for _, clean := range []string{
		"Yard//XXXXXXX/XS  X X/X X   E/XXXXXXX", "# #####/#   # #/# #   #/##### #", "  XXXXX/XXX   X/XS  XEX/XXXXXXX",
		"*******/*S  * */* *   E/*******", "1111111/1000101/1010001/1111111", "+  +--+/|     |/+--+  +/|     |/+  +--+",
		"X,X,X,X,X/X,S,,E,X/X,X,X,X,X", "# # # # #/# S . E #/# # # # #",
	} {
		posttest.Check(t, string(lines(clean)), func(data []byte) (string, error) {
			p, _, err := Read(data)
			if err != nil {
				return "", err
			}
			return drawing(p), nil
		})
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range goodFiles {
		f.Add(lines(c.file))
	}
	for file := range badFiles {
		f.Add(lines(file[:min(len(file), 200)]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		Sniff(data)
		p, _, err := Read(data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "line ") {
				t.Errorf("no place in: %v", err)
			}
			return
		}
		checkEnds(t, p.WithEnds(uint64(len(data))))
	})
}

// BenchmarkLargest gives the docs' figures for opening a maze.
func BenchmarkLargest(b *testing.B) {
	b.Run("generate-1001", func(b *testing.B) {
		for b.Loop() {
			Generate(1001, Halls, 1).WithEnds(1)
		}
	})
	b.Run("read-4096", func(b *testing.B) {
		rows := strings.NewReplacer("/", "X\n", "E", "X").Replace(drawing(Generate(MaxSide-1, Branching, 1)) + "/")
		file := []byte(rows + strings.Repeat("X", MaxSide))
		b.ReportAllocs()
		for b.Loop() {
			p, _, err := Read(file)
			if err != nil {
				b.Fatal(err)
			}
			p.WithEnds(1)
		}
	})
}
