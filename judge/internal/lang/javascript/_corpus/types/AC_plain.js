const check = (test) => (value) => {
    if (!test(value)) throw new TypeError(`unexpected ${typeof value}`);
    return value;
};
const same = (value) => value;
const array = check((value) => value instanceof Array);

class Echo {
    echoInt = same;
    echoLong = check((value) => typeof value === "bigint");
    echoDouble = same;
    echoBool = check((value) => typeof value === "boolean");
    echoChar = same;
    echoString = same;
    echoInts = array;
    echoLongs = array;
    echoDoubles = (value) => Float64Array.from(value);
    echoBools = array;
    echoChars = array;
    echoStrings = array;
    echoGrid = (value) => value.map((row) => Int32Array.from(row));
    echoBoard = array;
    echoCube = array;
    echoIntList = array;
    echoTable = array;
    echoList = check((value) => value === null || value instanceof ListNode);
    echoTree = check((value) => value === null || value instanceof TreeNode);
    echoLists = array;
    codePoints(text) { return [...text].map((c) => c.codePointAt(0)); }
    preorder(root) { return root ? [root.val, ...this.preorder(root.left), ...this.preorder(root.right)] : []; }
    subtract(a, b) { return a - b; }
}
