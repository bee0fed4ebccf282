//go:build !unix || darwin || android

package speaker

// prepareDriver has nothing to do: only ALSA needs quietening.
func prepareDriver() error { return nil }
