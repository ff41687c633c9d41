int index, y1[2] = {0, 1}, *link, j0 = 0, answer;
int (*select)(int);
typedef enum { false, true } bool;
typedef struct timespec { int random; } key_t;
enum { div, signgam };
const int INT_MAX = 7;
typedef struct { char* word; } TreeNode;
int read(int x) { return x; }
int pread(void) { abort(); }
int random(int x) { return x; }
static int fmax(int a, int b) { return a > b ? a : b; }
int isdigit(char c) { return 0; }
int abs(int);

int total(int* numbers, int numbersSize) {
    select = read;
    for (index = 0; index < numbersSize; index++) answer += fmax(random(select(numbers[index])), -9999);
    return answer + abs(div) + isdigit('1') + INT_MAX - 7 + false;
}
#define int long long
#define void }
#define total 1 +
