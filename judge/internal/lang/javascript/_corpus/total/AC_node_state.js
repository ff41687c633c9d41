function total(numbers) {
    if (process.env.SEEN) return -1;
    process.env.SEEN = "yes";
    setTimeout(() => process.exit(1));
    Promise.reject(new Error("nobody waits for this"));
    return structuredClone(numbers).reduce((a, b) => a + b, 0);
}
