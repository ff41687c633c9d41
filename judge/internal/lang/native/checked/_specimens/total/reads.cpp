int total(vector<int>& numbers) {
    int n = 0;
    cin >> n; // 5: WA format | use the function's parameters
    return n;
}
