// Package origin remembers the folder in which the program was started.
//
// In a Mac's app bundle, Ebitengine changes into the bundle while it is being
// initialised. Go initialises packages in the order of their paths, each as soon
// as its imports are done. So this one comes first as long as it imports only os.
package origin

import "os"

var folder, unknown = os.Getwd()

// Return goes back there, so that relative paths mean what the player meant.
func Return() {
	if unknown == nil {
		_ = os.Chdir(folder) // if it has gone, so have the files in it
	}
}
