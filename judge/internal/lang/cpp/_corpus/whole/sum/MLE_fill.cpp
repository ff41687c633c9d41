int main() {
    for (;;) *(new volatile char[4000]) = 1;
}
