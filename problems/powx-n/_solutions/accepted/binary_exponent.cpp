// Multiply together the repeated squares that the bits of n select.
class Solution {
public:
    double myPow(double x, int n) {
        long long exponent = n;  // The opposite of INT_MIN does not fit in an int.
        if (exponent < 0) {
            x = 1 / x;
            exponent = -exponent;
        }
        double result = 1;
        for (; exponent > 0; exponent >>= 1) {
            if (exponent & 1) result *= x;
            x *= x;
        }
        return result;
    }
};
