import{a as t}from"./chunk-3YY5RVPV.js";import"./chunk-MCXTI3AM.js";import"./chunk-ZNZX6VOE.js";import"./chunk-CAPAC2TP.js";var e=t(),r={keywords:`bool break case char const continue default define do double else enum false float for goto if include inline int long return
    short signed sizeof static struct switch true typedef union unsigned void while`,library:`abs assert bsearch calloc ceil fabs fflush fgets floor fmax fmin fprintf free getchar isalnum isalpha isdigit islower isspace
    isupper labs llabs log malloc memcmp memcpy memmove memset pow printf putchar puts qsort rand realloc scanf snprintf sprintf
    sqrt sscanf stderr stdin stdout strcat strchr strcmp strcpy strdup strlen strncmp strncpy strstr strtol strtoll tolower toupper
    int32_t int64_t size_t uint32_t uint64_t INT_MAX INT_MIN LLONG_MAX LLONG_MIN NULL EOF ListNode TreeNode UT_hash_handle HASH_ADD
    HASH_ADD_INT HASH_ADD_STR HASH_COUNT HASH_DEL HASH_FIND HASH_FIND_INT HASH_FIND_STR HASH_ITER`,members:"val next left right"};export{e as support,r as words};
