// Package snake paints Snake's ten places, its people and the snake.
package snake

import . "coverdisk/sprites/paint"

// Paint adds the computed sprites to the drawn ones.
func Paint(sheet Sheet) {
	for name, l := range looks {
		paintLook(sheet, name, l)
	}
	paintCrowds(sheet)
	paintSerpent(sheet)
	paintFeatures(sheet)
	paintWyrm(sheet)
	paintCovers(sheet)
	paintTourCovers(sheet)
}
