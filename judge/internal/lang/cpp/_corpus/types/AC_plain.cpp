class Echo {
public:
    int echoInt(int value) { return value; }
    long long echoLong(long long value) { return value; }
    double echoDouble(double value) { return value; }
    bool echoBool(bool value) { return value; }
    char echoChar(char value) { return value; }
    string echoString(string value) { return value; }
    vector<int> echoInts(vector<int>& value) { return value; }
    vector<long long> echoLongs(vector<long long>& value) { return value; }
    vector<double> echoDoubles(vector<double>& value) { return value; }
    vector<bool> echoBools(vector<bool>& value) { return value; }
    vector<char> echoChars(vector<char>& value) { return value; }
    vector<string> echoStrings(vector<string>& value) { return value; }
    vector<vector<int>> echoGrid(vector<vector<int>>& value) { return value; }
    vector<vector<char>> echoBoard(vector<vector<char>>& value) { return value; }
    vector<vector<vector<int>>> echoCube(vector<vector<vector<int>>>& value) { return value; }
    vector<int> echoIntList(vector<int>& value) { return value; }
    vector<vector<string>> echoTable(vector<vector<string>>& value) { return value; }
    ListNode* echoList(ListNode* value) { return value; }
    TreeNode* echoTree(TreeNode* value) { return value; }
    vector<ListNode*> echoLists(vector<ListNode*>& value) { return value; }
    vector<int> codePoints(string text) {
        vector<int> points;
        for (unsigned char byte : text) {
            if (byte >> 6 == 2) points.back() = points.back() << 6 | (byte & 63);
            else points.push_back(byte & 255 >> countl_one(byte));
        }
        return points;
    }
    vector<int> preorder(TreeNode* root) {
        if (!root) return {};
        vector<int> values{root->val};
        for (auto child : {root->left, root->right}) ranges::copy(preorder(child), back_inserter(values));
        return values;
    }
    long long subtract(long long a, int b) { return a - b; }
};
