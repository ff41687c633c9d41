// expect: error
#include "/dev/urandom"
int total(vector<int>& numbers) { return 0; }
