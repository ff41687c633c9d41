// expect: int total(vector<int>& numbers)
int total(vector<int> values, int extra) { return extra; }
