#include <iostream>
int main() {
    int n;
    std::cin >> n;  // covered
    while (true) {}  // spins  // covered
    std::cout << n;  // not covered
}
