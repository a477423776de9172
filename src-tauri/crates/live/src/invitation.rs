//! What everyone with the link knows, and the relay does not.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha512};
use sttt_rules::Player;

use crate::statement::{Key, encode};

/// In bytes. ntfy makes a longer message into an attachment, and ours have at most about 1,400.
pub(crate) const MESSAGE_LIMIT: usize = 4096;
const NONCE_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Invitation {
    pub(crate) secret: [u8; 16],
    pub(crate) host: Key,
    /// In the first match. The sides swap at each rematch.
    pub(crate) hosts_side: Player,
}

/// The start of the SHA-512 of `input`, which differs for each `purpose`.
pub(crate) fn derive<const N: usize>(purpose: &str, input: &impl Serialize) -> [u8; N] {
    let hash = Sha512::digest(encode(&("sttt live 1", purpose, input)));
    std::array::from_fn(|index| hash[index])
}

impl Invitation {
    pub(crate) fn topic(&self) -> String {
        BASE64.encode(derive::<18>("topic", self))
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&derive::<32>("key", self).into())
    }

    /// The nonce comes from the secret and the content, so two messages that differ never share one.
    pub(crate) fn seal(&self, content: &[u8]) -> String {
        let nonce = derive::<NONCE_LENGTH>("nonce", &(self, content));
        let sealed = self.cipher().encrypt(&nonce.into(), content).expect("a message is short");
        BASE64.encode([&nonce[..], &sealed].concat())
    }

    pub(crate) fn open(&self, message: &str) -> Option<Vec<u8>> {
        if message.len() > MESSAGE_LIMIT {
            return None;
        }
        let bytes = BASE64.decode(message).ok()?;
        let (&nonce, sealed) = bytes.split_first_chunk::<NONCE_LENGTH>()?;
        self.cipher().decrypt(&nonce.into(), sealed).ok()
    }
}
