// Package request turns what a user typed into a problem, or into rules to check squares by.
// It knows nothing of flags, forms or paths: a front end hands it text, and words its
// errors with [Error.Explain].
package request
