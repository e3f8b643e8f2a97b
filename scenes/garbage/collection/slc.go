package collection

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"coverdisk/engine/textfile"
)

var (
	root        = regexp.MustCompile(`(?m)^\s*<(\?xml|SokobanLevels)`)
	declaration = regexp.MustCompile(`<\?xml[^>]*encoding\s*=\s*["']([^"']*)`)
)

func isXML(text string) bool {
	at := strings.Index(text, "<SokobanLevels")
	return at >= 0 && root.MatchString(text[:at+len("<SokobanLevels")])
}

// declaredEncoding is the one that the XML declaration names.
func declaredEncoding(text string) (encoding.Encoding, error) {
	head, _, _ := strings.Cut(text, "<SokobanLevels")
	named := declaration.FindStringSubmatch(head)
	if named == nil {
		return unicode.UTF8, nil
	}
	declared, err := htmlindex.Get(named[1])
	if err != nil {
		return nil, fmt.Errorf("the XML declares the unknown encoding %.40q", named[1])
	}
	// UTF-16 has a byte-order mark to speak for it.
	if name, _ := htmlindex.Name(declared); strings.HasPrefix(name, "utf-16") {
		return unicode.UTF8, nil
	}
	return declared, nil
}

// readXML reads SokobanLevels/LevelCollection/Level/L.
func (b *builder) readXML(page textfile.Page) error {
	d := xml.NewDecoder(strings.NewReader(page.Text))
	d.Strict = false // bare ampersands are common in titles
	d.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		token, err := d.Token()
		if start, ok := token.(xml.StartElement); ok {
			err = b.element(d, start)
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return &textfile.Error{Line: syntax.Line, Cause: "the XML is broken: " + syntax.Msg}
		}
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (b *builder) element(d *xml.Decoder, start xml.StartElement) error {
	switch start.Name.Local {
	case "Title":
		err := d.DecodeElement(&b.Title, &start)
		b.Title = strings.TrimSpace(b.Title)
		return err
	case "LevelCollection":
		for _, attr := range start.Attr {
			if attr.Name.Local == "Copyright" {
				b.Author = attr.Value
			}
		}
	case "Level":
		line, _ := d.InputPos()
		var in struct {
			ID     string   `xml:"Id,attr"`
			Title  string   `xml:"Title,attr"`
			Author string   `xml:"Copyright,attr"`
			Rows   []string `xml:"L"`
		}
		if err := d.DecodeElement(&in, &start); err != nil {
			return err
		}
		for len(in.Rows) > 0 && strings.TrimSpace(in.Rows[0]) == "" {
			in.Rows = in.Rows[1:]
		}
		for len(in.Rows) > 0 && strings.TrimSpace(in.Rows[len(in.Rows)-1]) == "" {
			in.Rows = in.Rows[:len(in.Rows)-1]
		}
		for i, row := range in.Rows {
			in.Rows[i] = withoutTabs(strings.TrimRight(row, " \t\n"))
		}
		level, err := b.add(line, in.Rows)
		if err != nil {
			return err
		}
		level.Title, level.Author = cmp.Or(in.Title, in.ID), in.Author
	}
	return nil
}
