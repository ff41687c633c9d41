// A prefix can be cut if it is a shorter such prefix followed by a word.
class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        unordered_set<string> words(wordDict.begin(), wordDict.end());
        size_t longest = 0;
        for (const string& word : wordDict) longest = max(longest, word.size());

        vector<bool> canCut(s.size() + 1);
        canCut[0] = true;
        for (size_t end = 1; end <= s.size(); end++) {
            for (size_t length = 1; length <= min(longest, end) && !canCut[end]; length++) {
                canCut[end] = canCut[end - length] && words.count(s.substr(end - length, length));
            }
        }
        return canCut.back();
    }
};
