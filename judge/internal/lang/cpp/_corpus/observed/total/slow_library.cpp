void churn(set<int>& seen) {
    for (int i = 0; i < 1000; i++)
        seen.insert(i);  // spins
}

int total(vector<int>& numbers) {
    set<int> seen;
    while (true)
        churn(seen);  // waits
}
