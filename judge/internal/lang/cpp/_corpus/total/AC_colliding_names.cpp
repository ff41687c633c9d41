namespace mine { int read; }
extern "C" ssize_t pread(int, void*, size_t, off_t) { abort(); }
int answer, input, writev;
struct Codec {};
struct TreeNode { string word; };
int total(vector<int>& numbers) {
#define int long long
#define read 1 +
#define finish }
    for (int number : numbers) answer += number;
    return answer;
}
