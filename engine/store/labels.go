package store

import (
	"strings"
	"unicode"
)

// IDsFromLabels upgrades options that format 1 stored by their labels. Each value's
// ID is the label that it then had, in small letters and digits parted by hyphens.
func IDsFromLabels(options map[string]string) {
	for option, label := range options {
		words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		options[option] = strings.Join(words, "-")
	}
}
