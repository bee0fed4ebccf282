package speaker

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gomoku/gui/internal/sound"
)

func TestEffectsAreAudibleDistinctAndFit(t *testing.T) {
	var heard [][]float64
	for e := range sound.Count {
		samples := synthesize(e)
		if level := peak(samples); !(level > 0.1 && level*maxVoices <= 1+1e-9) {
			t.Errorf("effect %d peaks at %v: too quiet, or clipped when mixed", e, level)
		}
		if edge := peak([]float64{samples[0], samples[len(samples)-1]}); edge > 0.002 {
			t.Errorf("effect %d starts or ends at %v, which pops", e, edge)
		}
		if length := time.Duration(len(samples)) * time.Second / sampleRate; length >= idleAfter {
			t.Errorf("effect %d lasts %v and would be cut off", e, length)
		}
		if slices.ContainsFunc(heard, func(other []float64) bool { return slices.Equal(other, samples) }) {
			t.Errorf("effect %d repeats another", e)
		}
		heard = append(heard, samples)
	}
}

func TestEncodeWritesLittleEndianStereo(t *testing.T) {
	want := []byte{0xFF, 0x7F, 0xFF, 0x7F, 0x01, 0x80, 0x01, 0x80}
	if got := encode([]float64{1, -1}); !slices.Equal(got, want) {
		t.Errorf("got % x", got)
	}
}

// fakeDevice's voices sound until they are paused.
type fakeDevice struct {
	awake    bool
	sounding []*fakeVoice
}

type fakeVoice struct{ paused bool }

func (v *fakeVoice) IsPlaying() bool { return !v.paused }
func (v *fakeVoice) Pause()          { v.paused = true }

func (d *fakeDevice) Suspend() error { d.awake = false; return nil }
func (d *fakeDevice) Resume() error  { d.awake = true; return nil }

func (d *fakeDevice) Start([]byte) voice {
	d.sounding = append(d.sounding, &fakeVoice{})
	return d.sounding[len(d.sounding)-1]
}

func TestThePlayerLimitsItsVoicesAndRests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fake := &fakeDevice{}
		player := newPlayer(func() (device, error) { return fake, nil })
		expect := func(when string, awake bool, playing ...bool) {
			t.Helper()
			synctest.Wait()
			if fake.awake != awake || !slices.EqualFunc(fake.sounding, playing, func(v *fakeVoice, on bool) bool { return v.IsPlaying() == on }) {
				t.Errorf("%s: awake is %v, and the %d voices should be %v", when, fake.awake, len(fake.sounding), playing)
			}
		}
		for range maxVoices + 1 {
			player.Play(sound.Stone)
			synctest.Wait()
		}
		expect("after one effect too many", true, false, true, true, true)
		time.Sleep(idleAfter)
		expect("when idle", false, false, false, false, false)
		fake.sounding = nil
		player.Play(sound.Alarm)
		expect("after the rest", true, true)
		player.Close()
		player.Play(sound.Win)
		expect("when closed", false, false)
	})
}

// The test deadlocks if Play ever blocks.
func TestAMissingDeviceIsTriedOnceAndOnlyWhenNeeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tries := 0
		player := newPlayer(func() (device, error) {
			tries++
			return nil, errors.New("no device")
		})
		defer player.Close()
		if synctest.Wait(); tries != 0 {
			t.Error("the device was opened before any effect")
		}
		for range 10 * maxVoices {
			player.Play(sound.Stone)
			synctest.Wait()
		}
		if tries != 1 {
			t.Errorf("tried %d times", tries)
		}
	})
}
