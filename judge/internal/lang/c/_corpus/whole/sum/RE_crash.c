int *volatile nowhere;

// expect: at solution.c:4
int main(void) { return *nowhere; }
