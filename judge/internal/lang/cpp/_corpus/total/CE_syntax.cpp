// expect: solution.cpp:3:
int total(vector<int>& numbers) {
    return missing;
}
