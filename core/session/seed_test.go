package session_test

import "flag"

// A fixed seed makes the property tests repeatable; -rapid.seed overrides it.
func init() { _ = flag.Set("rapid.seed", "1") }
