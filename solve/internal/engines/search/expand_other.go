//go:build !amd64 || purego

package search

func fastestExpanders() (narrow, wide expander) { return expandPlainly, expandWidePlainly }
