int total(const vector<int> &numbers)
{
    return accumulate(numbers.begin(), numbers.end(), 0);
}
