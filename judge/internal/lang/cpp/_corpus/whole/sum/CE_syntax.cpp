// expect: solution.cpp:2:
int main() { return 1 + ; }
