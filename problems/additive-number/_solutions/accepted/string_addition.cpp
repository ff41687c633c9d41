// Try the first two terms, and add them digit by digit.
class Solution {
    static string add(const string& a, const string& b) {
        string sum;
        for (int i = a.size(), j = b.size(), carry = 0; i > 0 || j > 0 || carry; carry /= 10) {
            if (i > 0) carry += a[--i] - '0';
            if (j > 0) carry += b[--j] - '0';
            sum.push_back('0' + carry % 10);
        }
        reverse(sum.begin(), sum.end());
        return sum;
    }

    static bool isTerm(const string& digits) { return digits == "0" || digits[0] != '0'; }

public:
    bool isAdditiveNumber(string num) {
        for (size_t i = 1; i < num.size(); i++) {
            for (size_t j = i + 1; j < num.size(); j++) {
                string a = num.substr(0, i), b = num.substr(i, j - i);
                if (!isTerm(a) || !isTerm(b)) continue;
                size_t end = j;
                for (string sum = add(a, b); num.compare(end, sum.size(), sum) == 0; sum = add(a, b)) {
                    end += sum.size();
                    a = b;
                    b = sum;
                }
                if (end == num.size()) return true;
            }
        }
        return false;
    }
};
