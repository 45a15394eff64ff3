//! Email: what each mail says, and when it is sent. The worker turns a [`Mail`] into MIME and speaks SMTP.

mod account;
mod address;
mod digest;
mod key;
mod letter;
mod postbox;
mod presence;
mod timing;

pub use self::address::EmailAddress;
pub use self::key::MailKey;
pub use self::letter::{Link, Mail, Paragraph, Retry, SendResult};
pub use self::postbox::{ACCOUNTS_PER_ADDRESS, Postbox};
pub use self::presence::{Presence, Visit};
pub(in crate::service) use self::timing::OLDEST_NEWS;
pub use crate::repo::notices::account_mails::AccountMail;
pub use crate::repo::notices::mailboxes::Mailbox;
