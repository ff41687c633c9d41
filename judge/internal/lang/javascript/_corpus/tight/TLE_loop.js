// expect: still here
function total() {
    console.log("still here");
    for (;;);
}
