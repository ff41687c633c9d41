#include <chrono>
#include <cstdio>
#include <vector>

int main() {
    auto began = std::chrono::steady_clock::now();
    std::vector<int> numbers(500000);
    if (!std::fread(numbers.data(), 4, numbers.size(), std::fopen("numbers.bin", "rb"))) return 1;
    std::printf("%ld %d\n", (long)(std::chrono::steady_clock::now() - began).count(), numbers.back());
}
