//! What a game is dealt from. Saved games depend on every bit here, so none of it may change.

use std::sync::Arc;

use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::tiles::{Shuffle, Tile, scale};

/// In characters.
pub const LONGEST_SEED: usize = 200;
/// No game has a round of this number, so its stream is free for the players.
const PLAYERS_ROUND: u32 = u32::MAX;

/// A seed as it is given and saved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Seed {
    /// Used modulo 2³², so a hand gives it away to whoever tries them all.
    Number(i64),
    /// Deals through a cipher, so it is as hard to find as it is to guess.
    Text(Arc<str>),
}

impl Seed {
    /// None for text that is too long or cannot be shown, and for a number that was read as text,
    /// which would quietly deal another game than the number does.
    pub fn text(text: &str) -> Option<Self> {
        let is_a_number = text.trim().trim_start_matches(['+', '-']).bytes().all(is_of_a_number);
        let is_sound = text.chars().nth(LONGEST_SEED).is_none() && !text.contains(char::is_control);
        (is_sound && !is_a_number).then(|| Self::Text(text.into()))
    }
}

fn is_of_a_number(byte: u8) -> bool {
    byte.is_ascii_digit() || byte == b'.'
}

impl Serialize for Seed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => serializer.serialize_i64(*number),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

/// A seed in the flat form that a state keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealKey {
    /// It seeds the players' streams, and the shuffle too unless there is a cipher.
    pub(crate) number: u32,
    pub(crate) cipher: Option<[u8; 32]>,
}

impl DealKey {
    pub fn of_cipher(key: [u8; 32]) -> Self {
        Self { number: Cipher::for_round(&key, PLAYERS_ROUND).word(), cipher: Some(key) }
    }

    pub fn cipher(&self) -> Option<[u8; 32]> {
        self.cipher
    }
}

impl From<u32> for DealKey {
    #[inline(always)]
    fn from(number: u32) -> Self {
        Self { number, cipher: None }
    }
}

impl From<&Seed> for DealKey {
    fn from(seed: &Seed) -> Self {
        match seed {
            Seed::Number(number) => (*number as u32).into(),
            Seed::Text(text) => Self::of_cipher(Sha256::digest(text.as_bytes()).into()),
        }
    }
}

/// The key stream of ChaCha20, as RFC 8439 has it.
pub(crate) struct Cipher(ChaCha20);

impl Cipher {
    pub(crate) fn for_round(key: &[u8; 32], round: u32) -> Self {
        let mut nonce = [0; 12];
        nonce[..4].copy_from_slice(&round.to_le_bytes());
        Self(ChaCha20::new(key.into(), &nonce.into()))
    }

    pub(crate) fn word(&mut self) -> u32 {
        let mut bytes = [0; 4];
        self.0.apply_keystream(&mut bytes);
        u32::from_le_bytes(bytes)
    }
}

impl Shuffle for Cipher {
    fn shuffle_tiles(&mut self, tiles: &mut [Tile]) {
        for last in (1..tiles.len()).rev() {
            tiles.swap(last, scale(self.word(), last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cipher_gives_the_first_vector_of_rfc_8439() {
        let mut cipher = Cipher::for_round(&[0; 32], 0);
        let words = [(); 4].map(|()| cipher.word().swap_bytes());
        assert_eq!(words, [0x76b8_e0ad, 0xa0f1_3d90, 0x405d_6ae5, 0x5386_bd28]);
    }

    #[test]
    fn the_key_is_the_sha_256_of_the_text() {
        let key = DealKey::from(&Seed::text("abc").unwrap()).cipher.unwrap();
        assert_eq!(key[..8], 0xba78_16bf_8f01_cfea_u64.to_be_bytes());
    }
}
