typedef struct {
    int unused;
} Echo;

Echo* echoCreate() { return malloc(sizeof(Echo)); }

int echoEchoInt(Echo* obj, int value) { return value; }
long long echoEchoLong(Echo* obj, long long value) { return value; }
double echoEchoDouble(Echo* obj, double value) { return value; }
bool echoEchoBool(Echo* obj, bool value) { return value; }
char echoEchoChar(Echo* obj, char value) { return value; }
const char* echoEchoString(Echo* obj, const char* value) { return value; }
struct ListNode* echoEchoList(Echo* obj, struct ListNode* value) { return value; }
struct TreeNode* echoEchoTree(Echo* obj, struct TreeNode* value) { return value; }

int* echoEchoInts(Echo* obj, int value[], int valueSize, int* retSize) { *retSize = valueSize; return value; }
int64_t* echoEchoLongs(Echo* obj, int64_t* value, int valueSize, int* retSize) { *retSize = valueSize; return value; }
double* echoEchoDoubles(Echo* obj, double* value, int valueSize, int* retSize) { *retSize = valueSize; return value; }
bool* echoEchoBools(Echo* obj, bool* value, int valueSize, int* retSize) { *retSize = valueSize; return value; }
char* echoEchoChars(Echo* obj, char* value, int valueSize, int* retSize) { *retSize = valueSize; return value; }
const char** echoEchoStrings(Echo* obj, const char** value, int valueSize, int* retSize) { *retSize = valueSize; return value; }
int* echoEchoIntList(Echo* obj, int* value, int valueSize, int* retSize) { *retSize = valueSize; return value; }
struct ListNode** echoEchoLists(Echo* obj, struct ListNode** value, int valueSize, int* retSize) { *retSize = valueSize; return value; }

const int* const* echoEchoGrid(Echo* obj, const int* const* value, int valueSize, int* valueColSize, int* retSize, int** retColSize) {
    *retSize = valueSize;
    *retColSize = valueColSize;
    return value;
}

char** echoEchoBoard(Echo* obj, char* value[], int valueSize, int* valueColSize, int* retSize, int** retColSize) {
    *retSize = valueSize;
    *retColSize = valueColSize;
    return value;
}

char*** echoEchoTable(Echo* obj, char*** value, int valueSize, int* valueColSize, int* retSize, int** retColSize) {
    *retSize = valueSize;
    *retColSize = valueColSize;
    return value;
}

int*** echoEchoCube(Echo* obj, int*** value, int valueSize, int* valueColSize, int** valueCol2Size, int* retSize, int** retColSize, int*** retCol2Size) {
    if (valueSize == 2 && valueColSize[0] == 2) assert(valueCol2Size[0][1] == 2 && valueCol2Size[1][0] == 3 && value[1][0][2] == 6);
    *retSize = valueSize;
    *retColSize = valueColSize;
    *retCol2Size = valueCol2Size;
    return value;
}

long long echoSubtract(Echo* obj, long long a, int b) { return a - b; }

int* echoCodePoints(Echo* obj, char* text, int* retSize) {
    static int points[99];
    *retSize = 0;
    for (unsigned char* at = (unsigned char*)text; *at; at++) {
        if (*at >> 6 == 2) {
            points[*retSize - 1] = points[*retSize - 1] << 6 | *at & 63;
        } else {
            points[(*retSize)++] = *at & (*at >= 0xF0 ? 7 : *at >= 0xE0 ? 15 : *at >= 0xC0 ? 31 : 127);
        }
    }
    return points;
}

static void visit(struct TreeNode* node, int* values, int* count) {
    if (!node) return;
    values[(*count)++] = node->val;
    visit(node->left, values, count);
    visit(node->right, values, count);
}

// It counts up from the 0 that it finds in retSize.
int* echoPreorder(Echo* obj, struct TreeNode* root, int* retSize) {
    int* values = malloc(99 * sizeof(int));
    visit(root, values, retSize);
    return values;
}
