char bytes[800 << 20];
int total(vector<int>& numbers) {
    memset(bytes, 1, sizeof bytes);
    return bytes[rand() % 1000];
}
