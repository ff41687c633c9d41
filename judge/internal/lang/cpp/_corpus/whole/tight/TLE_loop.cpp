int main() {
    for (volatile int spin = 0;;) spin = 1;
}
