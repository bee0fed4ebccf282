//go:build unix && !darwin && !android

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int probe_quietly(void) {
	snd_pcm_t *pcm;
	snd_lib_error_set_handler(ignore);
	int err = snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
	return err < 0 ? err : snd_pcm_close(pcm);
}
*/
import "C"

import "syscall"

// prepareDriver stops ALSA writing to stderr, and fails if there is no default
// device. Left to itself oto would then try every plug-in, and some of those,
// such as JACK's, print their own complaints.
func prepareDriver() error {
	if code := C.probe_quietly(); code < 0 {
		return syscall.Errno(-code)
	}
	return nil
}
