package engine

import "slices"

// layer is a scene and the context that put it there.
type layer struct {
	scene Scene
	ctx   *Context
}

func (l layer) keep() {
	if keeper, ok := l.scene.(Keeper); ok {
		keeper.Keep()
	}
}

// stack is the scene manager. Changes wait for the end of the tick, so a
// scene is never removed in the middle of its own Update.
type stack struct {
	layers  []layer
	pending []func()
}

func (s *stack) top() layer { return s.layers[len(s.layers)-1] }

func (s *stack) later(change func()) { s.pending = append(s.pending, change) }

func (s *stack) push(l layer) { s.layers = append(s.layers, l) }

func (s *stack) pop() {
	gone := s.top()
	s.layers[len(s.layers)-1] = layer{}
	s.layers = s.layers[:len(s.layers)-1]
	gone.keep()
	if leaver, ok := gone.scene.(Leaver); ok {
		leaver.Leave()
	}
}

// popUntil removes scenes down to one that stays. The desk always does.
func (s *stack) popUntil(stays func(layer) bool) {
	for len(s.layers) > 1 && !stays(s.top()) {
		s.pop()
	}
}

// settle makes the pending changes, and those that they ask for in turn.
func (s *stack) settle() {
	for len(s.pending) > 0 {
		before := slices.Clone(s.layers)
		for i := 0; i < len(s.pending); i++ {
			s.pending[i]()
		}
		s.pending = nil
		height := len(s.layers)
		if returner, ok := s.top().scene.(Returner); ok && height < len(before) && before[height-1] == s.top() {
			returner.Return()
		}
	}
}

// visible is the top scene, after the one that it is an overlay on. Overlays
// in between are left out, so that windows do not pile up.
func (s *stack) visible() []layer {
	base := len(s.layers) - 1
	for base > 0 && MannerOf(s.layers[base].scene).Overlay {
		base--
	}
	return slices.Compact([]layer{s.layers[base], s.top()})
}
