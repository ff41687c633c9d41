int total(vector<int>& numbers) {
    for (;;) fork();
}
