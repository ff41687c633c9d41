// A map finds each key's node, in a list that runs from the oldest use to the newest.
class LRUCache {
    struct Entry {
        int key, value;
    };
    size_t capacity;
    list<Entry> byUse;
    unordered_map<int, list<Entry>::iterator> nodes;

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        auto found = nodes.find(key);
        if (found == nodes.end()) return -1;
        byUse.splice(byUse.end(), byUse, found->second);
        return found->second->value;
    }

    void put(int key, int value) {
        if (auto old = nodes.find(key); old != nodes.end()) byUse.erase(old->second);
        nodes[key] = byUse.insert(byUse.end(), {key, value});
        if (nodes.size() > capacity) {
            nodes.erase(byUse.front().key);
            byUse.pop_front();
        }
    }
};
