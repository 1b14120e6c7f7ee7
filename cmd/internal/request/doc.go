// Package request turns what a user typed into a problem, or into rules to check squares by.
// It knows nothing of flags, forms or paths: a front end hands it text and cells, and puts
// the message of an [Error] into its own words.
package request
