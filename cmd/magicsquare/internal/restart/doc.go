// Package restart is imported for its effect. Under ulimit -v on Linux, it starts the program
// again with threads that take fewer addresses.
//
// Where a C compiler is installed, package net links the C library. For each thread, glibc then
// reserves a malloc arena of 64 MiB and a stack of 8 MiB, which Go hardly uses. A dozen threads use
// up a limit of 2 GB, and the next one aborts the program. glibc reads both settings only as a program starts.
//
// It is a package of its own, with few imports, so that it runs before the others have started any threads.
package restart
