//! Page cursors. A cursor encodes the key of a page's last item. Cursors are opaque so that the
//! keys can change in later versions, but they are not secret.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn encode_cursor(key: &impl Serialize) -> String {
    URL_SAFE_NO_PAD.encode(serde_json::to_vec(key).expect("a key is plain data"))
}

pub fn decode_cursor<K: DeserializeOwned>(cursor: &str) -> Option<K> {
    serde_json::from_slice(&URL_SAFE_NO_PAD.decode(cursor).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::service::games::GameKey;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_cursor_reads_back_and_anything_else_is_a_key_or_refused(key: i64, text: String, bytes: Vec<u8>) {
            prop_assert_eq!(decode_cursor(&encode_cursor(&key)), Some(key));
            prop_assert_eq!(decode_cursor::<GameKey>(&encode_cursor(&key)), None);
            for cursor in [URL_SAFE_NO_PAD.encode(bytes), encode_cursor(&text), text] {
                prop_assert_eq!(decode_cursor::<GameKey>(&cursor), None);
                if let Some(seq) = decode_cursor::<u32>(&cursor) {
                    prop_assert_eq!(decode_cursor(&encode_cursor(&seq)), Some(seq));
                }
            }
        }
    }
}
