package rule

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// MaxSide is the longest side of a torus.
const MaxSide = 2_000_000_000

var (
	birthFirst    = regexp.MustCompile(`^b([0-8]*)(?:[/_]?s([0-8]*)|/)?$`)
	survivalFirst = regexp.MustCompile(`^s([0-8]*)(?:[/_]?b([0-8]*))?$`)
	bareDigits    = regexp.MustCompile(`^([0-8]*)/([0-8]*)$`)
	torus         = regexp.MustCompile(`^t(\d+)(?:,(\d+))?$`)
)

// foreign recognises the notations of other families, to say what they are.
var foreign = []struct {
	form  *regexp.Regexp
	cause string
}{
	{regexp.MustCompile(`^[bs]?\d*/[bs]?\d*/[cg]?\d+[hv]?$|^g\d+b`), "it has more than two states"},
	{regexp.MustCompile(`^[bs\d/]+h$`), "it uses the hexagonal neighbourhood"},
	{regexp.MustCompile(`^[bs\d/]+v$`), "it uses the von Neumann neighbourhood"},
	{regexp.MustCompile(`^r\d+,`), "it uses a larger neighbourhood"},
	{regexp.MustCompile(`^[bs\d/]*9[bs\d/]*$`), "a cell has only eight neighbours"},
	{regexp.MustCompile(`^b\d[-\dcekainyqjrtwz]*/?s[-\dcekainyqjrtwz]*$|^map`), "it depends on where the neighbours are"},
}

var surfaces = map[byte]string{
	'p': "a bounded plane", 'k': "a Klein bottle", 'c': "a cross-surface", 's': "a sphere",
}

// Parse reads a rule such as B3/S23, b3s23, S23/B3, 23/3, Life or
// B3/S23:T72,48. Any other family of rule is refused by name.
func Parse(text string) (Rule, error) {
	name, surface, _ := strings.Cut(squeeze(text), ":")
	r, cause := parseCounts(name)
	if cause == "" && surface != "" {
		r.Width, r.Height, cause = parseSurface(surface)
	}
	if cause != "" {
		return Rule{}, fmt.Errorf("the rule %.60q is not supported: %s", strings.TrimSpace(text), cause)
	}
	return r, nil
}

// IsHistory reports whether text names LifeHistory, whose files mark cells
// with more states than two. The odd ones are alive.
func IsHistory(text string) bool {
	name, _, _ := strings.Cut(squeeze(text), ":")
	return name == "lifehistory"
}

func squeeze(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

func parseCounts(name string) (r Rule, cause string) {
	if IsHistory(name) || name == "conway" {
		return Life, ""
	}
	for _, known := range Known {
		if name == squeeze(known.Name) {
			return known.Rule, ""
		}
	}
	if m := birthFirst.FindStringSubmatch(name); m != nil {
		r = of(m[1], m[2])
	} else if m := survivalFirst.FindStringSubmatch(name); m != nil {
		r = of(m[2], m[1])
	} else if m := bareDigits.FindStringSubmatch(name); m != nil {
		r = of(m[2], m[1])
	} else {
		for _, family := range foreign {
			if family.form.MatchString(name) {
				return r, family.cause
			}
		}
		return r, "it is not a two-state rule like B3/S23"
	}
	if r.Birth.Has(0) {
		return r, "with B0, all of empty space comes alive"
	}
	return r, ""
}

func parseSurface(surface string) (width, height int64, cause string) {
	m := torus.FindStringSubmatch(surface)
	if m == nil {
		if name, ok := surfaces[surface[0]]; ok {
			return 0, 0, "its surface is " + name + ", not a torus"
		}
		if surface[0] == 't' && strings.ContainsAny(surface, "+-") {
			return 0, 0, "its torus has a shifted edge"
		}
		return 0, 0, "a torus is written like :T72,48"
	}
	if m[2] == "" {
		m[2] = m[1]
	}
	// Digits can only be out of range, which gives the largest number.
	width, _ = strconv.ParseInt(m[1], 10, 64)
	height, _ = strconv.ParseInt(m[2], 10, 64)
	if max(width, height) > MaxSide {
		return 0, 0, fmt.Sprintf("a side of a torus is at most %d", MaxSide)
	}
	return width, height, ""
}
