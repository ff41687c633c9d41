// The messages between Go and a sandbox's init. protocol.go mirrors them.
#pragma once
#define _GNU_SOURCE
#include <stdint.h>
#include <sys/types.h>

enum { CONTROL_FD = 3, MAX_FDS = 16, MAX_PAYLOAD = 1 << 16, MAX_STRINGS = 1024 };
enum operation { OP_BUILD = 1, OP_START, OP_WAIT, OP_KILL };
enum event { EVENT_NONE, EVENT_FAILED, EVENT_EXITED, EVENT_SIBLING_EXITED, EVENT_NOTIFIED };

// Followed by filter_bytes of seccomp program, then NUL-terminated strings.
struct request {
  int64_t operation;
  int64_t uid, tmp_bytes, filter_bytes, nice;
  int64_t arg_count, cgroup_count, stack_bytes, file_bytes, processes;
  int64_t timeout_ms, memory_kb;
};

struct reply {
  int64_t event;
  int64_t number;  // A pid, an errno, a wait status or a notification's byte.
  int64_t cpu_ns, resident_kb, peak_kb, processes, tmp_changed;
  int64_t runnable;  // Whether a thread has a processor, or lacks only that.
  char step[128];  // What failed.
};

// Tells Go which step failed, with errno, and exits.
_Noreturn void duipai_fail(const char *step, const char *path);

// Builds and enters the root. Each three strings are a kind, a source and a target.
// Gives back writable handles on /box and /tmp.
void duipai_build_root(char **mounts, int64_t tmp_bytes, int handles[2]);

// Fills in the measurements of every process but init.
void duipai_census(struct reply *reply, int any_alive, int64_t memory_limit_kb);
