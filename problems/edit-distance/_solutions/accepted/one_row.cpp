// Overwrite one row of the table, and carry the diagonal cell along.
class Solution {
public:
    int minDistance(string word1, string word2) {
        vector<int> row(word2.size() + 1);
        iota(row.begin(), row.end(), 0);
        for (char letter : word1) {
            int diagonal = row[0];
            row[0]++;
            for (size_t j = 1; j < row.size(); j++) {
                int above = row[j];
                row[j] = letter == word2[j - 1] ? diagonal : 1 + min({above, row[j - 1], diagonal});
                diagonal = above;
            }
        }
        return row.back();
    }
};
