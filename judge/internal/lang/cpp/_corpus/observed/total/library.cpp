class Solution {
public:
    int total(vector<int>& numbers) {
        vector<string> words{"a", "对"};  // steps: 1  // step 1: numbers = [1,2]; no words; no this
        vector<vector<bool>> seen(2, vector<bool>{true, false});
        map<char, long long> ordered{{'a', 1}, {'b', 1LL << 40}};  // step 1: words = ["a","对"]
        unordered_map<string, vector<int>> hashed{{"k", {1}}};  // step 1: seen = [[true,false],[true,false]]
        multiset<int> marks{3, 1, 3};  // step 1: ordered = {'a':1,'b':1099511627776}; hashed = {"k":[1]}
        unordered_set<int> few{7};
        queue<pair<int, double>> waiting;  // step 1: marks = {1,3,3}; few = {7}
        waiting.push({1, 0.1});
        priority_queue<int> heap(numbers.begin(), numbers.end());  // step 1: waiting = [{first=1,second=0.1}]
        deque<int> both(200, 4);
        both.push_front(5);
        stack<char> letters;  // step 1: heap = [2,1]; both.0 = 5; both.99 = 4; both = [100 of 201]
        letters.push('x');
        tuple<int, string, bool> three{1, "x", true};
        list<int> chain{1, 2};
        array<int, 2> fixed{4, 5};  // step 1: letters = ['x']; three = [1,"x",true]; chain = [1,2]
        bitset<3> bits(4);
        optional<int> some = 3, none;
        auto found = ordered.find('a'), lost = ordered.find('z');  // step 1: fixed = [4,5]; bits = [false,false,true]
        auto [one, tenth] = waiting.front();  // step 1: some = 3; none = null; found.second = 1; lost = end()
        return 3;  // step 1: one = 1; tenth = 0.1
    }
};
