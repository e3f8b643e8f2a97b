// Package view shows a level of GARBAGE, as a circuit board or on the calculator,
// and sounds what happens in it. It changes nothing in the game.
package view

import "coverdisk/engine"

// The options.
var (
	ViewOption = &engine.Option{
		ID: "view", Label: "View", Tip: "Classic is the calculator itself.", IDs: []string{"circuit", "classic"}, Values: []string{"Circuit", "Classic"},
	}
	WarningOption = &engine.Option{
		ID: "warning", Label: "Warning", Tip: "Marks an object that can never be stored.", IDs: []string{"on", "off"}, Values: []string{"On", "Off"},
	}
)

// Classic reports whether the view is the calculator.
func Classic(ctx *engine.Context) bool { return ctx.Chosen(ViewOption) == 1 }
