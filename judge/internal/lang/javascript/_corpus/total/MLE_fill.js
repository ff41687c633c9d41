function total() {
    const kept = [];
    for (let i = 0; i < 800; i++) kept.push(new Array(1 << 17).fill(0.5));
    return kept.length;
}
