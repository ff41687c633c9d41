int total(vector<int>& numbers) {
    for (;;) cout << "again and again" << endl;
}
