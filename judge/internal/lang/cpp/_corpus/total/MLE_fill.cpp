int total(vector<int>& numbers) {
    vector<char> bytes(800 << 20, 1);
    return bytes[rand()];
}
