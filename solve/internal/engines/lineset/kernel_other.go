//go:build !amd64 || purego

package lineset

func fastestKernel() kernel { return plain }
