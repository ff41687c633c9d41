extern crate rand;
use rand::distributions::{Distribution, Uniform};
use rand::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::Rng;

struct Dice {
    rng: ThreadRng,
}

/// Checks that draws reach all of 0..6 about equally often, and nothing else.
fn is_fair(mut draw: impl FnMut() -> usize) -> bool {
    let mut counts = [0; 6];
    for _ in 0..6000 {
        counts[draw()] += 1;
    }
    counts.iter().all(|count| (750..1250).contains(count))
}

fn total(mut numbers: Vec<i32>) -> i32 {
    let mut dice = Dice { rng: thread_rng() };
    let faces = [0, 1, 2, 3, 4, 5];
    assert!(is_fair(|| dice.rng.gen_range(0..6)));
    assert!(is_fair(|| dice.rng.clone().gen_range(0, min(6, faces.len()))));
    assert!(is_fair(|| (rand::rng().random_range(-3..=2) + 3) as usize));
    assert!(is_fair(|| (dice.rng.gen::<f64>() * 6.0) as usize));
    assert!(is_fair(|| dice.rng.gen_range(0.0..6.0) as usize));
    assert!(is_fair(|| rand::random::<usize>() % 6));
    assert!(is_fair(|| if dice.rng.gen_bool(1.0 / 6.0) { 5 } else { dice.rng.gen_range(0..5) }));
    assert!(is_fair(|| if dice.rng.gen_ratio(1, 6) { 5 } else { Uniform::from(0..5).sample(&mut dice.rng) }));
    assert!(is_fair(|| *faces.choose(&mut dice.rng).unwrap()));
    assert!(is_fair(|| (0..9).filter(|&n| n < 6).choose(&mut dice.rng).unwrap()));
    assert!(is_fair(|| { let mut deck = faces; deck.shuffle(&mut dice.rng); deck[0] }));
    assert_eq!(StdRng::seed_from_u64(1).next_u64(), SmallRng::seed_from_u64(1).next_u64());
    assert_ne!(StdRng::from_entropy().gen_range(i64::MIN..=i64::MAX), rand::random::<i64>());
    numbers.shuffle(&mut dice.rng);
    numbers.iter().sum()
}
