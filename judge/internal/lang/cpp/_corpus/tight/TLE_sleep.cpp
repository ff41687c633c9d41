int total(vector<int>& numbers) {
    return sleep(600);
}
