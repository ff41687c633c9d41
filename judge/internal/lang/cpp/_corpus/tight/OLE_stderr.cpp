int total(vector<int>& numbers) {
    for (;;) cerr << string(1000, 'x');
}
