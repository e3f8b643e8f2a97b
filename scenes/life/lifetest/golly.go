package lifetest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// GollyPatterns is where Debian's golly package keeps its collection.
const GollyPatterns = "/usr/share/golly/Patterns"

// NeedGolly skips a benchmark that has no Golly to compare with.
func NeedGolly(b *testing.B) {
	_, noProgram := exec.LookPath("bgolly")
	if _, noPatterns := os.Stat(GollyPatterns); noProgram != nil || noPatterns != nil {
		b.Skip("needs Debian's golly package")
	}
}

// LastNumber is the last word of a program's output, without its commas: the
// population, for bgolly and for evolve alike.
func LastNumber(output []byte) string {
	words := strings.Fields("- " + string(output))
	return strings.ReplaceAll(words[len(words)-1], ",", "")
}
