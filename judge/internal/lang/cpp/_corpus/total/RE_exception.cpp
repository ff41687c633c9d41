// expect: std::out_of_range
// expect: solution.cpp:4
int total(vector<int>& numbers) {
    return numbers.at(numbers.size()) + 1;
}
