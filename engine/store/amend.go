package store

import (
	"bytes"
	"encoding/json"
)

// Amend changes a value that this copy of the program holds, and stores only the
// fields that then differ, so that what another copy has changed stays.
func (file File[T]) Amend(f Folder, held *T, change func(*T)) {
	before := file.encode(*held)
	change(held)
	after := file.encode(*held)
	if bytes.Equal(before, after) {
		return
	}
	file.Merge(f, func(stored *T) {
		var merged T
		if json.Unmarshal(amend(file.encode(*stored), before, after), &merged) == nil {
			*stored = merged
		}
	})
}

// amend makes the change from before to after in other JSON. Nil is a missing field.
func amend(other, before, after json.RawMessage) json.RawMessage {
	if bytes.Equal(before, after) {
		return other
	}
	var fields [3]map[string]json.RawMessage
	for i, raw := range []json.RawMessage{other, before, after} {
		if raw != nil && json.Unmarshal(raw, &fields[i]) != nil {
			return after
		}
	}
	merged := map[string]json.RawMessage{}
	for _, object := range fields {
		for name := range object {
			if value := amend(fields[0][name], fields[1][name], fields[2][name]); value != nil {
				merged[name] = value
			}
		}
	}
	if len(merged) == 0 {
		return after
	}
	whole, _ := json.Marshal(merged) // its parts are all JSON
	return whole
}
