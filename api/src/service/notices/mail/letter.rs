//! A mail, before it is encoded.

use crate::service::notices::unlinked;

/// A mail that is not yet encoded. Its fields hold plain text, which the encoder must escape.
pub struct Mail {
    pub to: String,
    /// The tag of the mail's language.
    pub language: &'static str,
    pub subject: String,
    pub paragraphs: Vec<Paragraph>,
    /// The unsubscribe link. `None` in mails about an account, because a user cannot turn those
    /// mails off.
    pub unsubscribe: Option<Link>,
}

pub struct Paragraph {
    pub text: String,
    pub link: Option<Link>,
}

pub struct Link {
    pub label: String,
    pub url: String,
}

impl Paragraph {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), link: None }
    }

    #[must_use]
    pub fn linking(self, label: String, url: String) -> Self {
        Self { link: Some(Link { label, url }), ..self }
    }
}

/// How one attempt to send a mail ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SendResult {
    Accepted,
    /// The mail server said that the mailbox does not exist.
    Refused,
    /// The attempt failed for a reason other than a missing mailbox, so the mail is worth trying again.
    Failed(Retry),
}

/// How soon a mail that failed is worth trying again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Retry {
    Soon,
    /// The mail server rejected this particular mail, or may have taken it without saying so. Frequent
    /// attempts would harm the sender's reputation, or deliver many copies.
    Seldom,
}

/// Makes a user's text safe to put in a mail. A mail client turns anything that looks like an
/// address into a link, and decodes `=?…?=` in a subject. Inserting zero-width spaces prevents
/// both.
pub(super) fn as_text(name: &str) -> String {
    unlinked(name).replace("=?", "=\u{200b}?").replace(char::is_control, " ")
}
