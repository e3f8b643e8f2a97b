package life

import (
	"cmp"
	"encoding/json"
	"fmt"

	"coverdisk/engine"
	"coverdisk/scenes/life/patfile"
	"coverdisk/scenes/life/screen/field"
	"coverdisk/scenes/life/universe"
)

var patternFiles = engine.FileKind{
	Name: "pattern", Limit: patfile.MaxBytes,
	Sniff: func(head []byte) engine.Likeness {
		return [...]engine.Likeness{patfile.Unlike: engine.Unlike, patfile.Possible: engine.Possible, patfile.Certain: engine.Certain}[patfile.Sniff(head)]
	},
	Read: readPattern,
}

func readPattern(work engine.Work, file engine.File) (*engine.Document, error) {
	read, err := patfile.Read(work, file.Data, patfile.Options{Memory: universe.DefaultMemory, Progress: work.Report})
	if err != nil {
		return nil, err
	}
	read.Name = cmp.Or(read.Name, file.Name)
	population, bounds := read.Pattern.Population().String(), read.Pattern.Bounds()
	return &engine.Document{
		Summary: fmt.Sprintf("a Life pattern of population %s, %d×%d, rule %v", population, bounds.Width(), bounds.Height(), read.Rule),
		Facts:   []engine.Fact{engine.FactOf("population", json.Number(population)), engine.FactOf("rule", read.Rule.String())},
		Open:    func(ctx *engine.Context) engine.Scene { return field.Opening(ctx, read) },
	}, nil
}
