int* productExceptSelf(int* nums, int numsSize, int* returnSize) {
    int* out = malloc(numsSize * sizeof(int)); // memory@4@6: numsSize * sizeof(int) => numsSize
    long long right = 1; // wrong: = 1 => = 0
    out[0] = 1; // memory@6@9: out[0] = 1; =>
    for (int i = 1; i < numsSize; i++) { // memory@6: i = 1 => i = 0
        out[i] = (unsigned)out[i - 1] * nums[i - 1]; // wrong: nums[i - 1] => nums[i]
    }
    for (int i = numsSize - 1; i >= 0; i--) { // wrong: >= => > ;; memory@9: numsSize - 1 => numsSize
        out[i] = (unsigned)out[i] * right;
        right = (int)(right * nums[i]);
    }
    *returnSize = numsSize;
    return out;
}
