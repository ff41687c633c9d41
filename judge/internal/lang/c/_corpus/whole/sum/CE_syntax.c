// expect: solution.c:2:
int main(void) { return 1 + ; }
