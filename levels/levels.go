// Package levels holds the built-in levels, screens, mazes and patterns, in
// the same plain text that a player can write.
package levels
