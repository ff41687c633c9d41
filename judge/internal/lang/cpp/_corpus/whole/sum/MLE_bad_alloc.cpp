int main() { return *(new volatile char[1LL << 50]); }
