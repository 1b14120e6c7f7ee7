module github.com/magicsquare/magicsquare

go 1.26.0

require (
	github.com/crillab/gophersat v1.4.0
	golang.org/x/sync v0.25.0
	golang.org/x/sys v0.51.0
)
