int total(vector<int>& numbers) {
    for (;;) cout << "more" << endl;
}
