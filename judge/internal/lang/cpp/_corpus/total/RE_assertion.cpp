// expect: assertion
int total(vector<int>& numbers) {
    assert(numbers.size() == 99);
    return 0;
}
