static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
int total(vector<int>& numbers) {
    for (int number : numbers) cout << number << " ";
    printf("A\n");
    cerr << "E" << endl;
    return accumulate(numbers.begin(), numbers.end(), 0);
}
