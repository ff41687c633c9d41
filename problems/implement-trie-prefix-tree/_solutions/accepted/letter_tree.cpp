// Each node stands for one prefix, and knows whether that is a whole word.
class Trie {
    array<unique_ptr<Trie>, 26> children;
    bool endsWord = false;

    const Trie* find(const string& prefix) const {
        const Trie* node = this;
        for (char letter : prefix) {
            node = node->children[letter - 'a'].get();
            if (!node) break;
        }
        return node;
    }

public:
    void insert(string word) {
        Trie* node = this;
        for (char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Trie>();
            node = child.get();
        }
        node->endsWord = true;
    }

    bool search(string word) {
        const Trie* node = find(word);
        return node && node->endsWord;
    }

    bool startsWith(string prefix) { return find(prefix) != nullptr; }
};
