package collection

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"coverdisk/engine/textfile/posttest"
)

const (
	one = "#####\n#@$.#\n#####\n"
	two = "######\n#@$ .#\n######\n"
)

func mustRead(t *testing.T, text string) *Collection {
	t.Helper()
	c, err := Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if !Sniff([]byte(text)) {
		t.Error("Sniff does not know the file")
	}
	return c
}

func TestTitlesAndAuthorsGoToTheirLevels(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"none":                             {one + "\n" + two, "/|/|/"},
		"before":                           {"A\n" + one + "\nB\n" + two, "/|A/|B/"},
		"before, set apart":                {"Set\n\n; 1\n\n" + one + "\n; 2\n\n" + two, "Set/|1/|2/"},
		"before, packed":                   {"1\n" + one + "2\n" + two, "/|1/|2/"},
		"number and name":                  {"Level 1\n'A'\n" + one + "\nLevel 2\n" + two, "/|Level 1 'A'/|Level 2/"},
		"hash and brackets":                {"#50 (3)\n" + one + "#51\n" + two, "/|#50 (3)/|#51/"},
		"field after":                      {one + "Title: A\nAuthor: X\n\n" + two + "Title:B\n", "/|A/X|B/"},
		"field after, packed":              {one + "Title: A\n" + two + "Title: B\n", "/|A/|B/"},
		"field before":                     {"Title: A\nAuthor: X\n" + one + "\nTitle: B\nAuthor: Y\n\n" + two, "/|A/X|B/Y"},
		"field before, packed":             {"Title: A\n" + one + "Title: B\n" + two, "/|A/|B/"},
		"both":                             {"1\n" + one + "Title: A\n\n2\n" + two + "Title: B\n", "/|A/|B/"},
		"comment after":                    {one + "; 1\n\n" + two + "; 2\n", "/|1/|2/"},
		"comment after a head":             {"; Set\n\n" + one + "; 1\n\n" + two + "; 2\n", "Set/|1/|2/"},
		"file's own fields":                {"Title: Set\nAuthor: Z\n\n" + one + "Title: A\n\n" + two + "Title: B\nAuthor: Y\n", "Set/Z|A/Z|B/Y"},
		"only the file's title":            {"Title: Set\nAuthor: Z\n\n" + one + "\n" + two, "Set/Z|/Z|/Z"},
		"before, then after":               {"Title: A\n" + one + "\n" + two + "Title: B\n", "/|A/|B/"},
		"after, then before":               {one + "Title: A\n\nTitle: B\n" + two, "/|A/|B/"},
		"after a saved game":               {"A\n" + one + "Saved game 1/1\nR*l\nSolver: X\nB\n" + two, "/|A/|B/"},
		"prose after":                      {"A\n\n" + one + "Quite easy.\n\nB\n\n" + two + "Less so.\n", "/|A/|B/"},
		"banner":                           {"########\n# Set  #\n########\n\nA\n" + one + "-----\nB\n" + two, "|A/|B/"},
		"comments":                         {":: x\n// made in 1991\n\nA\n" + one + "Comment:\n" + two + "Comment-End:\n\nB\n" + two, "/|A/|B/"},
		"unclosed comment":                 {one + "Title: A\nComment: short\n\n" + two + "Title: B\nComment:\nlong\nComment-End:\n", "/|A/|B/"},
		"files joined":                     {"; 1\n\n" + one + "; 2\n\n" + two, "/|1/|2/"},
		"files joined, with no blank line": {"\ufeff" + one + "\ufeff" + two, "/|/|/"},
		"ruled apart":                      {one + "----------\n" + two, "/|/|/"},
		"ruled apart, short":               {one + "___\n" + two, "/|/|/"},
		"dressed in walls":                 {"### One ###\n" + one + "### Two ###\n" + two, "/|### One ###/|### Two ###/"},
		"double-spaced":                    {strings.ReplaceAll("A\n"+one+"\nB\n"+two, "\n", "\n\n"), "/|A/|B/"},
		"after, set apart":                 {one + "\n; 1\n\n" + two + "\n; 2\n", "/|1/|2/"},
		"after a solution":                 {"1\n" + one + "Solution\nR\n2\n" + two + "Solution\nRR\n", "/|1/|2/"},
	} {
		t.Run(name, func(t *testing.T) {
			got := mustRead(t, c.text)
			parts := []string{got.Title + "/" + got.Author}
			for _, l := range got.Levels {
				parts = append(parts, l.Title+"/"+l.Author)
			}
			if all := strings.Join(parts, "|"); !strings.HasSuffix(all, c.want) || len(got.Levels) != 2 || got.Playable() != 2 {
				t.Errorf("got %q with problems %q, want %q", all, got.Problems(), c.want)
			}
		})
	}
}

func TestEverySpellingGivesTheSameBoard(t *testing.T) {
	const plain = "#######\n# # # #\n#@$ .*#\n#######\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	want := mustRead(t, plain).Levels[0].Board.Key()
	for name, text := range map[string]string{
		"dashes":        "#######\n#-#_#-#\n#@$-.*#\n#######",
		"letters":       "#######\n# # # #\n#pb .B#\n#######",
		"runs":          "7#|3(#-)#|#@$-.*#|7#",
		"nested runs":   "1(7(#))|\n1(3(#-)#)|\n#@$-.*#|7#|",
		"tabs":          "\t#######\n\t# # # #\n        #@$ .*#\n\t#######",
		"CRLF and more": "\ufeff\r\n" + strings.ReplaceAll(plain, "\n", "  \r\n") + "\x1a\x1a",
		"UTF-16":        utf16,
		"decoration":    "* $ .\n* #######\n$ # # # #\n  #@$ .*# .\n  #######\n ***",
		"remarks":       "####### ; top\n# # # #\n#@$ .*# // here\n#######",
		"XML": "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\n<SokobanLevels><LevelCollection><Level Id=\"1\">" +
			"<L></L><L>#######</L><L># # # #</L><L>#@$ .*#</L><L>#######</L><L/></Level></LevelCollection></SokobanLevels>",
	} {
		t.Run(name, func(t *testing.T) {
			c := mustRead(t, text)
			if len(c.Levels) != 1 || c.Levels[0].Board.Key() != want {
				t.Errorf("got %d levels, the first\n%v", len(c.Levels), c.Levels[0].Board.Start())
			}
		})
	}
}

func TestStoredBoxesCanBePartOfTheWall(t *testing.T) {
	bricks, walls := mustRead(t, "*#**#\n*@$.*\n#***#"), mustRead(t, one)
	if bricks.Levels[0].Board.Key() != walls.Levels[0].Board.Key() {
		t.Errorf("got\n%v", bricks.Levels[0].Board.Start())
	}
}

func TestXMLIsReadInTheEncodingThatItDeclares(t *testing.T) {
	const file = `%s<?xml version="1.0" encoding="%s"?><SokobanLevels><Title>Caf%s & co</Title>
<LevelCollection Copyright="Z"><Level Id="A"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`
	for text, want := range map[string]string{
		fmt.Sprintf(file, "", "ISO-8859-1", "\xe9"):    "Café & co",
		fmt.Sprintf(file, "", "windows-1251", "\xe9"):  "Cafй & co",
		fmt.Sprintf(file, "", "UTF-8", "é"):            "Café & co",
		fmt.Sprintf(file, "", "utf-16", "é"):           "Café & co",
		fmt.Sprintf(file, "\ufeff", "ISO-8859-1", "é"): "Café & co",
		fmt.Sprintf(file, "", "UTF-8", "\xe9"):         "Caf\ufffd & co",
	} {
		c := mustRead(t, text)
		if l := c.Levels[0]; c.Title != want || l.Title != "A" || l.Author != "Z" || l.Line != 2 || (c.Notices != nil) != strings.Contains(want, "\ufffd") {
			t.Errorf("got %q, %q and %+v", c.Title, c.Notices, l)
		}
	}
}

func TestWhatIsPassedOverIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		one + "Title: Caf\xe9\n":           "line 4: this text is not UTF-8",
		one + "\nXXXXXX\nX @$.X\nXXXXXX\n": "line 6 looks like part of a board",
		one + "\n#####\n#@  #\n":           "line 5 looks like part of a board",
	} {
		if c := mustRead(t, text); len(c.Notices) != 1 || !strings.HasPrefix(c.Notices[0], want) || c.Playable() != 1 {
			t.Errorf("%q gives %q", text, c.Notices)
		}
	}
}

func TestUnfinishedLevelsAreWrittenAndParsedAgain(t *testing.T) {
	const file = "Collection: Set\nAuthor: Z\n\n" + one + "Title: A\n\nSolution\nR\n\n####\n-\n#$ #\nTitle: B\nAuthor: Y\nComment: Not done\n"
	c, err := Parse([]byte(file))
	if err != nil || string(c.Write()) != file {
		t.Errorf("got %v and\n%s", err, c.Write())
	}
}

func TestDamageNeverChangesOrDropsALevel(t *testing.T) {
	const big = "  #####\n###   #\n# $ # #\n#@  . #\n#######\n"
	for _, clean := range []string{
		"; 1\n\n" + big + "\n; 2\n\n" + two, one + "Title: A\n\n" + big + "Title: B\n", "7#|#@$-.-#|7#\n\n" + one, one + "---------\n" + big,
		"<?xml version=\"1.0\"?>\n<SokobanLevels>\n<Level>\n<L>######</L>\n<L>#@$ .#</L>\n<L>######</L>\n</Level>\n</SokobanLevels>",
	} {
		posttest.Check(t, clean, func(data []byte) (keys string, err error) {
			c, err := Read(data)
			if err != nil {
				return "", err
			}
			for _, l := range c.Levels {
				if l.Fault != nil {
					return "", l.Fault
				}
				keys += l.Board.Key() + " "
			}
			if len(c.Notices) > 0 {
				err = errors.New(c.Notices[0])
			}
			return keys, err
		})
	}
}

func TestSolutionsAreReadOrIgnored(t *testing.T) {
	board := "###############\n#@$          .#\n###############\n"
	for text, want := range map[string]int{
		"Solution: 11r": 11, "Solution\n1\n1R": 11, "Solution/Moves\nR 2(5r)": 11, "RRRRRR\nrrrrr": 11,
		"Solution (13/11):\nRlr10R\n\nSolution:\n11R": 11, "Solution: E11": 0, "Solution: rr": 0,
	} {
		if got := mustRead(t, board+text).Levels[0].Solution(); len(got) != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestABrokenLevelIsReportedAndTheRestLoad(t *testing.T) {
	for broken, want := range map[string]string{
		"######\n#@@$.#\n######\n":              "it has 2 players",
		"#####\n# $.#\n#####\n":                 "it has no player",
		"#####\n#@$ #\n#####\n":                 "it has 1 box and no goal within the player's walls",
		"#####\n#@$.#\n## ##\n":                 "its wall is open at row 3, column 3",
		"#####\n#@$.#\n# x #\n#####\n":          "line 7, column 3: 'x' is no symbol of a board",
		"#####\n#@$.#  <- start here\n#####\n":  "line 6, column 8: '<' is no symbol of a board",
		"#####\n#@$\xa0.#\n#####\n":             "line 6, column 4: a byte that is not UTF-8 is no symbol of a board",
		"#####\n#@$.#\n#####  the south wall\n": "line 7, column 8: 't' is no symbol of a board",
		"a: #####\nb: #@$.#\nc: #####\n":        "line 5, column 1: 'a' is no symbol of a board",
		"#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\n":     "line 5, column 2: ',' is no symbol of a board",
		"300#|#@$.295-#|300#\n":                 "it is 300×3 cells, and the limit is 255×255",
		"5#|#@$.#|300(#3-#|)5#\n":               "it is 5×303 cells, and the limit is 255×255",
		"#####\n#@$.#\n#####\n#.$*#\n###\n":     "",
	} {
		c := mustRead(t, one+"\n"+broken+"\n"+two)
		var problems []string
		if want != "" {
			problems = []string{"level 2 (line 5): " + want}
		}
		if !slices.Equal(c.Problems(), problems) || len(c.Levels) != 3 {
			t.Errorf("%q gives %d levels and %q", broken, len(c.Levels), c.Problems())
		}
	}
}

func TestFilesWithNothingToPlayAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "no Sokoban board",
		"#####\n#@$ #\n#####":                 "level 1 (line 1): it has 1 box and no goal",
		"99999(99999(#))":                     "the limit is 255×255",
		"<SokobanLevels>\n<Level":             "line 2: the XML is broken",
		strings.Repeat(one+"\n", MaxLevels+1): "limit of 50000 levels",
	} {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gives %v, want %q", text, err, want)
		}
	}
}

func TestSniffLeavesOtherGamesFilesAlone(t *testing.T) {
	for _, text := range []string{
		"#####\n#S..#\n#..E#\n#####", "#####\n#...#\n#####", "XXX\nX X\nXXX",
		"#Life 1.05\n#P\n.*.\n..*\n***\n", "#C glider\nx = 3, y = 3\nbo$2bo$3o!", "#P\n**\n#P\n**\n",
	} {
		if Sniff([]byte(text)) {
			t.Errorf("%q is taken for levels", text)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("A\n" + one + "Solution: R\nComment:\nx\nComment-End:\n"))
	f.Add([]byte("7#|3(#-)#|#@$-.*#|7#"))
	f.Add([]byte("<SokobanLevels><Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>"))
	f.Fuzz(func(t *testing.T, data []byte) {
		Sniff(data)
		c, err := Read(data)
		if err != nil {
			return
		}
		for _, l := range c.Levels {
			if l.Board == nil {
				continue
			}
			l.Solution()
			again, err := Read([]byte(l.Board.Start().String()))
			if err == nil && len(again.Levels) == 1 && again.Levels[0].Board.Key() != l.Board.Key() {
				t.Errorf("the board changes when it is copied and pasted:\n%v", l.Board.Start())
			}
		}
	})
}
