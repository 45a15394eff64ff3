use anyhow::Context;

use super::settings::ServerSettings;
use crate::service::notices::mail::{EmailAddress, Mail, Paragraph};

/// Sends one mail straight to the mail server. It needs no database.
pub fn send_test_mail(settings: &ServerSettings, to: &EmailAddress) -> anyhow::Result<()> {
    let smtp =
        settings.smtp()?.context("email is off: set SEVENS_SMTP_URL and SEVENS_MAIL_FROM")?;
    let text =
        "This is a test, and it arrived. Its headers should show that SPF and DKIM both pass.";
    let mail = Mail {
        to: to.as_str().into(),
        language: crate::language::ENGLISH,
        subject: "A test from Sevens".into(),
        paragraphs: vec![Paragraph::new(text)],
        unsubscribe: None,
    };
    super::block_on(smtp.send(&mail))?;
    println!("The mail server accepted the mail. Check that it arrives, and not among the spam.");
    Ok(())
}
