#include <vector>

// expect: at solution.cpp:5
// expect: out_of_range
int main(int argc, char**) { return std::vector<int>(argc).at(argc + 7); }
