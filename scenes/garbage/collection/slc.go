package collection

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"coverdisk/engine/textfile"
)

func isXML(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "<") && strings.Contains(text, "<SokobanLevels")
}

// readXML reads SokobanLevels/LevelCollection/Level/L.
func (b *builder) readXML(data []byte) error {
	// A file that an editor saved again as Unicode keeps its old declaration.
	unicode := utf8.Valid(data) || !bytes.Contains(data, []byte("<SokobanLevels"))
	source := io.Reader(bytes.NewReader(bytes.TrimRight(data, "\x1a")))
	if unicode || !bytes.Contains(data, []byte("encoding=")) {
		source = strings.NewReader(textfile.Text(data))
	}
	d := xml.NewDecoder(source)
	d.Strict = false // bare ampersands are common in titles
	d.CharsetReader = func(name string, r io.Reader) (io.Reader, error) {
		if unicode {
			return r, nil
		}
		encoding, err := htmlindex.Get(name)
		if err != nil {
			return nil, err
		}
		return encoding.NewDecoder().Reader(r), nil
	}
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
