//go:build !unix || darwin || android

package sound

// prepareDriver has nothing to do: only ALSA needs quietening.
func prepareDriver() error { return nil }
