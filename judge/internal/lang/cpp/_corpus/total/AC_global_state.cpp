vector<int> seen;
int total(vector<int>& numbers) {
    static int calls;
    for (int number : numbers) seen.push_back(number);
    return ++calls * accumulate(seen.begin(), seen.end(), 0);
}
