int main() { return 3; }  // expect: code 3
