package main

import "runtime/debug"

// releaseVersion is set by the linker, as .goreleaser.yaml asks. It is empty in any other build.
var releaseVersion string

func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
