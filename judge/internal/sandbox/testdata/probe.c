// Attempts one action, named by its first argument, and exits with 0 if it succeeds.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static int contains(const char *path, const char *marker) {
  static char text[1 << 16];
  ssize_t size = read(open(path, O_RDONLY), text, sizeof text);
  return size > 0 && memmem(text, size, marker, strlen(marker));
}

static void fill(long mebibytes) {
  volatile char *bytes = malloc(mebibytes << 20);
  for (long i = 0; i < mebibytes << 20; i += 4096) bytes[i] = 1;
}

static int raise_limit(int resource) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max;
  return setrlimit(resource, &limit) == 0;
}

static int descend(long pages) {
  volatile char page[4096];
  page[0] = 1;
  return (pages == 0 || descend(pages - 1)) && page[0];
}

// What must meet a limit holds its memory until it is killed, however late the census comes.
static int stays_forever;

static void stay(void) {
  while (stays_forever) pause();
  usleep(100000);
}

static void *fill_and_stay(void *mebibytes) {
  usleep(20000);
  fill((long)mebibytes);
  stay();
  exit(0);
}

static void spin(long milliseconds) {
  while (clock() < milliseconds * (CLOCKS_PER_SEC / 1000)) continue;
}

static void *spin_in_thread(void *milliseconds) { return spin((long)milliseconds), NULL; }

static int attempt(const char *action, const char *target, const char *marker) {
  long n = atol(target);
  stays_forever = strcmp(marker, "forever") == 0;
#define ON(name) if (strcmp(action, name) == 0)
  ON("nothing") return 1;
  ON("read") return contains(target, marker);
  ON("write") return write(open(target, O_WRONLY | O_CREAT, 0666), "x", 1) == 1;
  ON("getenv") return getenv(target) != NULL;
  ON("connect") {
    struct sockaddr_in address = {AF_INET, htons(n), {htonl(INADDR_LOOPBACK)}, {0}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
  }
  ON("signal") return kill(n, SIGTERM) == 0;
  ON("share-group") return getpgid(0) != 1;
  ON("start-session") {
    int status;
    if (fork() == 0) _exit(setsid() < 0);
    return wait(&status) > 0 && status == 0;
  }
  ON("see-parent") {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", getppid());
    return contains(path, "Name:");
  }
  ON("ask-parent-limits") return prlimit(getppid(), RLIMIT_NOFILE, NULL, &(struct rlimit){0}) == 0;
  ON("gain-privileges") return !contains("/proc/self/status", "CapEff:\t0000000000000000") || !contains("/proc/self/status", "NoNewPrivs:\t1") || !getuid();
  ON("unshare") return unshare(CLONE_FILES) == 0;
  ON("memfd") return memfd_create("probe", 0) >= 0;
  ON("share-memory") return mmap(NULL, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
  ON("use-descriptor") return fcntl(n, F_GETFD) >= 0;
  ON("daemon") {
    pid_t daemon = fork();
    if (daemon == 0) return setpgid(0, 0), sleep(60), 1;
    return printf("%d", daemon) > 0;
  }
  ON("spin") return spin(n), 1;
  ON("spin-in-thread") {
    pthread_t thread;
    return pthread_create(&thread, NULL, spin_in_thread, (void *)n) == 0 && pthread_join(thread, NULL) == 0;
  }
  ON("spin-in-children") {
    signal(SIGCHLD, SIG_IGN);  // So that no parent ever accounts for them.
    for (long i = 0; i < n / 50; i++) fork() ? (void)wait(NULL) : (spin(50), _exit(0));
    return 1;
  }
  ON("sleep") return usleep(n * 1000) == 0;
  ON("fork") {
    for (long i = 0; i < n; i++) {
      pid_t child = fork();
      if (child == 0) pause();
      if (child < 0) return 0;
    }
    return 1;
  }
  ON("raise-then-fork") return raise_limit(RLIMIT_NPROC) && attempt("fork", target, marker);
  ON("fork-bomb") for (;;) fork();
  ON("fill") return fill(n), 1;
  ON("fill-raised-stack") return raise_limit(RLIMIT_STACK) && descend(n << 8);
  ON("fill-in-children") {
    for (int i = 0; i < 8; i++) {
      if (fork() == 0) fill_and_stay((void *)(n / 8));
    }
    while (wait(NULL) > 0) continue;
    return 1;
  }
  ON("fill-then-fork") return fill(n), fork(), fork(), fork(), stay(), 1;
  ON("fill-then-fork-in-waves") {
    fill(n);
    for (int wave = 0; wave < 40; wave++) {
      for (int i = 0; i < 7; i++) {
        if (fork() == 0) usleep(5000), _exit(0);
      }
      while (wait(NULL) > 0) continue;
    }
    return 1;
  }
  ON("fill-in-thread") {
    pthread_create(&(pthread_t){0}, NULL, fill_and_stay, (void *)n);
    pthread_exit(NULL);
  }
  static char kibibyte[1024];
  ON("print") {
    for (long i = 0; i < n; i++) fwrite(kibibyte, 1, sizeof kibibyte, stdout);
    return 1;
  }
  ON("store") {
    for (long i = 0; i < n; i++) {
      static FILE *file;
      char name[32];
      snprintf(name, sizeof name, "/tmp/%ld", i);
      if (i % 256 == 0) file = fopen(name, "w");
      if (!file || fwrite(kibibyte, sizeof kibibyte, 1, file) != 1 || fflush(file)) return 0;
    }
    return 1;
  }
  abort();
}

int main(int count, char **args) { return !attempt(args[1], count > 2 ? args[2] : "", count > 3 ? args[3] : ""); }
