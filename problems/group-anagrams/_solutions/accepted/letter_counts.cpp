// Anagrams have the same count of each letter.
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> byCounts;
        for (const string& word : strs) {
            string counts(26, 0);  // A count is at most 100, so it fits in a char.
            for (char letter : word) ++counts[letter - 'a'];
            byCounts[counts].push_back(word);
        }
        vector<vector<string>> groups;
        for (auto& [counts, words] : byCounts) groups.push_back(std::move(words));
        return groups;
    }
};
