use crate::Rng;

pub use SliceRandom as IndexedMutRandom;
pub use SliceRandom as IndexedRandom;

pub trait SliceRandom {
    type Item;
    fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<&Self::Item>;
    fn choose_mut<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Option<&mut Self::Item>;
    fn choose_multiple<R: Rng + ?Sized>(&self, rng: &mut R, amount: usize) -> std::vec::IntoIter<&Self::Item>;
    fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R);
}

impl<T> SliceRandom for [T] {
    type Item = T;

    fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<&T> {
        self.get(rng.random_range(0..self.len().max(1)))
    }

    fn choose_mut<R: Rng + ?Sized>(&mut self, rng: &mut R) -> Option<&mut T> {
        self.get_mut(rng.random_range(0..self.len().max(1)))
    }

    fn choose_multiple<R: Rng + ?Sized>(&self, rng: &mut R, amount: usize) -> std::vec::IntoIter<&T> {
        self.iter().choose_multiple(rng, amount).into_iter()
    }

    fn shuffle<R: Rng + ?Sized>(&mut self, rng: &mut R) {
        for last in (1..self.len()).rev() {
            self.swap(last, rng.random_range(0..=last));
        }
    }
}

pub trait IteratorRandom: Iterator + Sized {
    fn choose<R: Rng + ?Sized>(mut self, rng: &mut R) -> Option<Self::Item> {
        match self.size_hint() {
            (least, Some(most)) if least == most && most > 0 => self.nth(rng.random_range(0..most)),
            _ => self.choose_multiple(rng, 1).pop(),
        }
    }

    fn choose_multiple<R: Rng + ?Sized>(self, rng: &mut R, amount: usize) -> Vec<Self::Item> {
        let mut chosen = Vec::new();
        for (seen, item) in self.enumerate() {
            if seen < amount {
                chosen.push(item);
            } else if let Some(place) = chosen.get_mut(rng.random_range(0..=seen)) {
                *place = item;
            }
        }
        chosen.shuffle(rng);
        chosen
    }
}

impl<I: Iterator> IteratorRandom for I {}
