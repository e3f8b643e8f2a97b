//go:build !purego

package kernel

// Every arm64 processor has NEON.
func paths() []path {
	return []path{{"NEON", lifeNEON, anyRuleNEON, gatherPortable, scatterPortable, nil}, portable}
}

//go:noescape
func lifeNEON(w *Window, generations int)

//go:noescape
func anyRuleNEON(w *Window, generations int, t *table)
