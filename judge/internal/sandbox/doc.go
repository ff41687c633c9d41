// Package sandbox runs commands under limits and reports measurements, not verdicts.
//
// A Box is a set of new mount, pid, net, ipc and uts namespaces with a
// read-only root. Its first process, init, is this same executable, diverted
// into init.c before the Go runtime starts. That takes under a millisecond and
// about a megabyte, which keeps it out of every measurement. Init decides
// nothing: it builds the root that Go describes, then answers one request at a
// time (start a command, wait briefly and measure, kill everything). Commands
// run as its children, with no privilege, behind a seccomp filter.
//
// Init exits when its socket closes, and the kernel then kills all that is left
// in the namespace, so nothing outlives the judge, however the judge ends.
//
// Where cgroups are delegated they enforce and measure memory, processes and CPU
// time. Elsewhere rlimits and init's census of /proc do the same work.
package sandbox
