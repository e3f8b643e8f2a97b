// Package whole holds the tests that span the whole program.
package whole
