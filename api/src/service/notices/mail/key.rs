//! Keyed hashes (HMACs) for mail. The key is derived from the server's signing key, so someone who
//! has only a copy of the tables cannot test a guessed address against the hashes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::hmac;
use uuid::Uuid;

use crate::repo::notices::account_mails::AccountMailKind;

pub struct MailKey(hmac::Key);

impl MailKey {
    pub(in crate::service) fn new(signing_key: &[u8]) -> Self {
        let own = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, signing_key), b"mail");
        Self(hmac::Key::new(hmac::HMAC_SHA256, own.as_ref()))
    }

    /// The rate-limit key that counts the confirmation mails that a user asks for.
    pub(in crate::service) fn of_user(&self, user: Uuid) -> Vec<u8> {
        self.sign(&format!("user {user}"))
    }

    /// The rate-limit key that counts mails of one kind to one mailbox. Many providers deliver
    /// `a.b+c@` to `ab@`, so both spellings get the same key.
    pub(super) fn of_mailbox(&self, kind: AccountMailKind, address: &str) -> Vec<u8> {
        let (user, domain) = address.rsplit_once('@').unwrap_or((address, ""));
        let user = user.split('+').next().unwrap_or(user).replace('.', "");
        self.sign(&format!("{kind} {user}@{domain}").to_ascii_lowercase())
    }

    /// The code in an address's unsubscribe links. The code is not stored, and can be used only to
    /// unsubscribe.
    pub(super) fn unsubscribe_code(&self, email_id: Uuid) -> String {
        URL_SAFE_NO_PAD
            .encode([email_id.as_bytes(), &*self.sign(&unsubscribing(email_id))].concat())
    }

    /// The id of the address that an unsubscribe code was made for.
    pub(in crate::service) fn unsubscribed_by(&self, code: &str) -> Option<Uuid> {
        let bytes = URL_SAFE_NO_PAD.decode(code.trim()).ok()?;
        let (id, tag) = bytes.split_first_chunk()?;
        let id = Uuid::from_bytes(*id);
        hmac::verify(&self.0, unsubscribing(id).as_bytes(), tag).ok().map(|()| id)
    }

    fn sign(&self, text: &str) -> Vec<u8> {
        hmac::sign(&self.0, text.as_bytes()).as_ref().to_vec()
    }
}

fn unsubscribing(email_id: Uuid) -> String {
    format!("unsubscribe {email_id}")
}
