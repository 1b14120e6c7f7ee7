//go:build !amd64 || purego

package search

func fastestExpander() expander { return expandPlainly }
