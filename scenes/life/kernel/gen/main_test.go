package main

import (
	"os"
	"testing"
)

func TestTheCommittedAssemblyIsUpToDate(t *testing.T) {
	committed, err := os.ReadFile("../kernel_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if string(committed) != generate() {
		t.Error("kernel_amd64.s differs from what gen writes: run go generate")
	}
}
