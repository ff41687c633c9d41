// Inside a known palindrome, a centre starts with the radius of its mirror image.
class Solution {
public:
    string longestPalindrome(string s) {
        string text = "#";
        for (char character : s) text += {character, '#'};
        int n = text.size();
        vector<int> radii(n);
        int centre = 0, edge = 0, best = 0;
        for (int i = 0; i < n; i++) {
            int radius = i < edge ? min(radii[2 * centre - i], edge - i) : 0;
            while (radius < i && i + radius + 1 < n && text[i - radius - 1] == text[i + radius + 1]) radius++;
            radii[i] = radius;
            if (i + radius > edge) {
                centre = i;
                edge = i + radius;
            }
            if (radius > radii[best]) best = i;
        }
        return s.substr((best - radii[best]) / 2, radii[best]);
    }
};
