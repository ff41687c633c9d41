// expect: stack overflow
int total(vector<int>& numbers) {
    volatile int frame[16] = {1};
    return total(numbers) + frame[0];
}
