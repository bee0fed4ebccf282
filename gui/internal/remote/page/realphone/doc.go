// Package realphone only holds tests, which drive the page in Chromium at a phone's size.
package realphone
