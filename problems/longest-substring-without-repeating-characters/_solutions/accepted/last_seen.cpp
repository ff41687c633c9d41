// Move the start past the last copy of each new character, but never back.
class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        vector<int> lastSeen(128, -1);
        int longest = 0, start = 0;
        for (int end = 0; end < (int)s.size(); ++end) {
            start = max(start, lastSeen[s[end]] + 1);
            lastSeen[s[end]] = end;
            longest = max(longest, end - start + 1);
        }
        return longest;
    }
};
