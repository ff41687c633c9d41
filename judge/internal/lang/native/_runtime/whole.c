// The runtime of a program with its own main, libduipai_whole.so. It does nothing until the program crashes.
#include "runtime.h"

#include <sys/uio.h>
#include <unistd.h>

enum { REPLY_FD = 4 };

static pid_t first_pid;

__attribute__((constructor)) static void start(void) {
  first_pid = getpid();
  duipai_catch_signals();
}

void duipai_reply(char kind, const void *content, size_t size) {
  struct iovec parts[] = {{&kind, 1}, {(void *)content, size}};
  // The crash of a child is for the program itself to judge.
  _exit(getpid() == first_pid && writev(REPLY_FD, parts, 2) < 0 ? 2 : 1);
}

void duipai_out_of_memory(void) { duipai_reply('M', "", 0); }
