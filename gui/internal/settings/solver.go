package settings

import "time"

// Solver is what one run of the solver's page may spend.
type Solver struct {
	Seconds   int `json:"seconds"` // 0 for no limit
	Megabytes int `json:"megabytes"`
}

// Time is 0 for no limit.
func (s Solver) Time() time.Duration { return time.Duration(s.Seconds) * time.Second }

// Bytes is the limit of memory.
func (s Solver) Bytes() int64 { return int64(s.Megabytes) << 20 }

func (s *Solver) repair(usual Solver) {
	within(&s.Seconds, usual.Seconds, 0, 30*24*3600)
	within(&s.Megabytes, usual.Megabytes, 16, 32<<10)
}
