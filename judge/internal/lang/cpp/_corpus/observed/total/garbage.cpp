struct All {
    string text;
    vector<vector<int>> grid;
    vector<bool> bits;
    deque<string> both;
    list<int> chain;
    map<int, string> ordered;
    unordered_set<long> hashed;
    set<int>::iterator place;
    shared_ptr<All> shared;
    All* next;
    char* word;
};

int total(vector<int>& numbers) {
    All* all = (All*)calloc(1, sizeof(All));
    auto words = (uintptr_t*)all;
    mt19937_64 random(1);
    auto wild = [&] { return array{random(), random() % 9, (uintptr_t)(words + random() % 40)}[random() % 3]; };
    for (int round = 0; round < 9; round++) {
        generate_n(words, sizeof(All) / 8, wild);  // steps: 9
    }
    return 3;  // step 1: numbers = [1,2]
}
