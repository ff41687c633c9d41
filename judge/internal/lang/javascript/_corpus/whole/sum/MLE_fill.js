for (const kept = []; ; ) kept.push(new Array(1 << 17).fill(0.5));
