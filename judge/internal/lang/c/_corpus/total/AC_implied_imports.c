int total(int* numbers, int numbersSize) {
    char* copy = strdup("a");
    bool fine = isalpha(*copy) && fmax(sqrt(numbersSize), M_PI) < DBL_MAX && time(NULL) > random() % 2;
    assert(fine);
    struct ListNode unused = {INT_MAX, NULL};
    int64_t sum = 0;
    for (uint i = 0; i < numbersSize; i++) sum += numbers[i];
    return sum;
}
