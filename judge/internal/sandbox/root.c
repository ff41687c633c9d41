// Builds a sandbox's file system.
#include "init.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Any folder that exists and holds no toolchain would do; only this namespace sees it covered.
#define STAGE "/sys"

// Declared here because the C libraries of the oldest supported systems lack them.
enum { MOUNT_SETATTR_CALL = 442, RECURSIVE = 0x8000, READ_ONLY = 1, NO_SUID = 2 };
struct mount_attributes {
  uint64_t set, clear, propagation, user_namespace;
};

static void must(int result, const char *step, const char *path) {
  if (result < 0) duipai_fail(step, path);
}

static void add(const char *kind, const char *source, const char *target) {
  if (strcmp(kind, "link") == 0) {
    must(symlink(source, target), "link", target);
    return;
  }
  must(strcmp(kind, "file") == 0 ? mknod(target, S_IFREG | 0644, 0) : mkdir(target, 0755), "create", target);
  if (*source) must(mount(source, target, NULL, MS_BIND | MS_REC, NULL), "bind", source);
}

void duipai_build_root(char **mounts, int64_t tmp_bytes, int handles[2]) {
  must(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL), "make private", "/");
  must(mount("root", STAGE, "tmpfs", MS_NOSUID, "mode=755"), "mount", "the root");
  must(chdir(STAGE), "enter", STAGE);
  add("folder", "", "root");
  add("folder", "", "root/box");
  // Opened through the writable mount, which is about to go out of reach.
  must(handles[0] = open("root/box", O_RDONLY | O_DIRECTORY), "open", "/box");
  must(mount("root", "root", NULL, MS_BIND, NULL), "bind", "the root");
  must(chdir("root"), "enter", "the root");

  add("folder", "", "tmp");
  add("folder", "", "proc");
  for (; *mounts; mounts += 3) add(mounts[0], mounts[1], mounts[2]);
  must(mount("proc", "proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, "hidepid=2,subset=pid"), "mount", "/proc");
  struct mount_attributes sealed = {.set = READ_ONLY | NO_SUID};
  must(syscall(MOUNT_SETATTR_CALL, AT_FDCWD, ".", RECURSIVE, &sealed, sizeof sealed), "make read-only", "the root");

  char options[80];
  snprintf(options, sizeof options, "mode=1777,size=%lld,nr_inodes=%lld", (long long)tmp_bytes, (long long)tmp_bytes / 16384 + 16);
  must(mount("tmp", "tmp", "tmpfs", MS_NOSUID | MS_NODEV, options), "mount", "/tmp");
  must(handles[1] = open("tmp", O_RDONLY | O_DIRECTORY), "open", "/tmp");

  must(syscall(SYS_pivot_root, ".", "."), "pivot to", "the root");
  must(umount2(".", MNT_DETACH), "detach", "the host's root");
  must(chdir("/"), "enter", "/");
}
