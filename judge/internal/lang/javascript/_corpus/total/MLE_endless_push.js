function total() {
    for (const kept = []; ; ) kept.push(1);
}
