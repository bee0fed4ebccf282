// Package layering has no code. Its test holds the project's import arrows:
// gui -> replay -> ai -> core.
package layering
