package job

import (
	"runtime"
	"testing"
	"weak"
)

func TestAFinishedJobLetsGoOfWhatItsWorkHeld(t *testing.T) {
	earlier := new([1 << 10]byte)
	held := weak.Make(earlier)
	job := Go(func(Work) (byte, error) { return earlier[0], nil })
	job.Result()
	runtime.GC()
	if held.Value() != nil {
		t.Error("the job still holds it")
	}
	runtime.KeepAlive(job)
}
