typedef struct {
    int key, count;
    UT_hash_handle hh;
} Entry;
int count, next, key;

int total(int* numbers, int numbersSize) {
    Entry *table = NULL, *entry, *spare;
    for (int i = 0; i < numbersSize; i++) {
        HASH_FIND_INT(table, &numbers[i], entry);
        if (!entry) {
            entry = calloc(1, sizeof *entry);
            entry->key = numbers[i];
            HASH_ADD_INT(table, key, entry);
        }
        entry->count++;
    }
    HASH_ITER(hh, table, entry, spare) count += entry->key * entry->count;
    return count;
}
