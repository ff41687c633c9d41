int y1;
int total(vector<int>& numbers) {
    complex<int> z(numbers[0], y1);
    return z.real() + numbers[1] * 0; // 1: RE memory | `numbers` has 1 element
}
