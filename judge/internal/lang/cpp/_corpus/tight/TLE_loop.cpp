int total(vector<int>& numbers) {
    for (volatile int spin = 0;; spin = 1) {}
}
