package cli

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const asBundle = "COVERDISK_TEST_AS_BUNDLE"

// This does what Ebitengine does in a Mac's bundle, before this package's init runs.
var _ = os.Getenv(asBundle) != "" && os.Chdir(os.Getenv(asBundle)) == nil

func TestRelativePathsOutlastALibraryThatChangesFolder(t *testing.T) {
	if os.Getenv(asBundle) != "" {
		_, err := os.Stat("origin_test.go")
		fmt.Println("found:", err == nil)
		return
	}
	child := exec.Command(os.Args[0], "-test.run", t.Name())
	child.Env = append(os.Environ(), asBundle+"="+t.TempDir(), "GODEBUG=inittrace=1")
	said, err := child.CombinedOutput()
	before, _, _ := strings.Cut(string(said), "init github.com/hajimehoshi/ebiten/v2/internal/glfw ")
	if err != nil || !strings.Contains(string(said), "found: true") || len(before) == len(said) || !strings.Contains(before, "init coverdisk/engine/cli/origin ") {
		t.Errorf("%v:\n%s", err, said)
	}
}
