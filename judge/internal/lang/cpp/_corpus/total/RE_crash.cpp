// expect: segmentation fault
// expect: solution.cpp:5
int total(vector<int>& numbers) {
    int* volatile nowhere = nullptr;
    return *nowhere;
}
