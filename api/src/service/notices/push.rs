//! The keys of a browser's push subscription, and the encryption of messages with those keys (RFC
//! 8291).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sevens_domain::parsed_from_text;
use sevens_domain::text::FromText;
use web_push_native::p256::PublicKey;

const AUTH_BYTES: usize = 16;
/// Where the header of an encrypted body gives the size of its records (RFC 8188).
const RECORD_SIZE_AT: std::ops::Range<usize> = 16..20;
/// The largest body that every push service must accept.
const RECORD_SIZE: u32 = 4096;

pub struct PushKeys {
    pub p256dh: BrowserKey,
    pub auth: AuthSecret,
}

pub struct BrowserKey(PublicKey);

impl FromText for BrowserKey {
    const EXPECTED: &str = "a point on the curve P-256, in base64url";

    fn from_text(text: &str) -> Option<Self> {
        PublicKey::from_sec1_bytes(&decode(text)?).ok().map(Self)
    }
}

parsed_from_text!(BrowserKey);

pub struct AuthSecret([u8; AUTH_BYTES]);

impl FromText for AuthSecret {
    const EXPECTED: &str = "16 bytes in base64url";

    fn from_text(text: &str) -> Option<Self> {
        decode(text)?.try_into().ok().map(Self)
    }
}

parsed_from_text!(AuthSecret);

/// Decodes base64url. Also accepts standard, padded base64, because many clients encode keys with `btoa`.
fn decode(text: &str) -> Option<Vec<u8>> {
    let text = text.trim().trim_end_matches('=').replace('+', "-").replace('/', "_");
    URL_SAFE_NO_PAD.decode(text).ok()
}

impl PushKeys {
    pub(in crate::service) fn to_bytes(&self) -> Vec<u8> {
        [&*self.p256dh.0.to_sec1_bytes(), &self.auth.0].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (key, auth) = bytes.split_last_chunk()?;
        let p256dh = BrowserKey(PublicKey::from_sec1_bytes(key).ok()?);
        Some(Self { p256dh, auth: AuthSecret(*auth) })
    }

    /// Returns a body in the `aes128gcm` content encoding.
    pub fn encrypt(&self, message: Vec<u8>) -> Option<Vec<u8>> {
        let mut body =
            web_push_native::encrypt(message, &self.p256dh.0, &self.auth.0.into()).ok()?;
        // Overwrite the record size in the header. The library writes the exact size of the body's
        // only record, but RFC 8291 requires a larger value.
        body[RECORD_SIZE_AT].copy_from_slice(&RECORD_SIZE.to_be_bytes());
        Some(body)
    }
}
