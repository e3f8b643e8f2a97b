package playtest

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// asUser starts a process in namespaces of its own, where the tester has
// another user's number. That needs no privileges.
func asUser(id int) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getgid(), Size: 1}},
	}
}

// rootedIn runs a process as an ordinary user, so that files' modes bind it
// even when root runs the tests.
func rootedIn(folder string) *syscall.SysProcAttr {
	attributes := asUser(1000)
	attributes.Chroot = folder
	return attributes
}

// NeedNamespaces skips a test where the system forbids them.
func NeedNamespaces(t testing.TB) {
	t.Helper()
	trial := exec.Command("true")
	trial.SysProcAttr = rootedIn("/")
	if err := trial.Run(); err != nil {
		t.Skipf("this test needs user namespaces: %v", err)
	}
}

// MayMount runs the test again in a process that may mount disks which nobody
// else sees. It reports whether this is that process.
func MayMount(t *testing.T) bool {
	t.Helper()
	const marker = "COVERDISK_MAY_MOUNT"
	if os.Getenv(marker) != "" {
		return true
	}
	NeedDisplay(t)
	NeedNamespaces(t)
	again := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	again.Env, again.SysProcAttr = append(os.Environ(), marker+"=1"), asUser(0)
	if output, err := again.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS") {
		t.Errorf("%v\n%s", err, output)
	}
	return false
}
