package files

import "encoding/json"

// Fact is one field of check --json.
type Fact struct {
	Name string
	JSON json.RawMessage
}

// FactOf makes a fact. A nil *[2]int is null.
func FactOf[T int | int64 | uint64 | float64 | string | json.Number | []string | *[2]int](name string, value T) Fact {
	encoded, _ := json.Marshal(value) // none of these types can fail
	return Fact{name, encoded}
}
