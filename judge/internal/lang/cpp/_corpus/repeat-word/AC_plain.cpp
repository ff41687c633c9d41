vector<vector<string>> repeatWord(string word, vector<int>& counts) {
    vector<vector<string>> rows;
    for (int count : counts) rows.emplace_back(count, word);
    return rows;
}
