package store

// Queue does work on a file or folder in the background, after whatever was
// queued for it before. Flush waits for it.
func (f Folder) Queue(name string, work func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	path, done := f.Path(name), make(chan struct{})
	earlier := f.queues[path]
	f.queues[path] = done
	f.writers.Go(func() {
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		work()
		f.mutex.Lock()
		defer f.mutex.Unlock()
		if f.queues[path] == done {
			delete(f.queues, path)
		}
	})
}

func (f Folder) lastQueued(name string) chan struct{} {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.queues[f.Path(name)]
}

// Busy reports whether work that was queued for a name is still to be done.
func (f Folder) Busy(name string) bool { return f.lastQueued(name) != nil }

// Await waits for that work.
func (f Folder) Await(name string) {
	if last := f.lastQueued(name); last != nil {
		<-last
	}
}
