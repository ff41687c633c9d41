// Starts itself, doing nothing, as many times as its argument says.
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int count, char** args) {
    for (int left = count > 1 ? atoi(args[1]) : 0; left > 0; left--) {
        if (fork() == 0) _exit(execl(args[0], args[0], NULL));
        wait(NULL);
    }
}
