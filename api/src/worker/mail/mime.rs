//! Encodes a mail, with a plain part and an HTML part that say the same.

use html_escape::{encode_double_quoted_attribute, encode_text};
use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart};
use lettre::{Address, Message};
use uuid::Uuid;

use crate::service::notices::mail::{Link, Mail, Paragraph};

const BUTTON: &str = "display:inline-block;padding:12px 20px;border-radius:8px;background:#14532d;color:#fff;\
    font-weight:bold;text-decoration:none";

pub fn encode(mail: &Mail, from: &Mailbox, to: Address) -> Result<Message, lettre::error::Error> {
    let header =
        |name, value: &str| HeaderValue::new(HeaderName::new_from_ascii_str(name), value.into());
    let mut message = Message::builder()
        .from(from.clone())
        .to(to.into())
        // Collapse each run of spaces to one space. The `lettre` crate drops a run of spaces
        // between two MIME-encoded words, but keeps a single space.
        .subject(mail.subject.split_whitespace().collect::<Vec<_>>().join(" "))
        .message_id(Some(format!("<{}@{}>", Uuid::now_v7().simple(), from.email.domain())))
        .raw_header(header("Content-Language", mail.language))
        // This stops out-of-office replies (RFC 3834).
        .raw_header(header("Auto-Submitted", "auto-generated"));
    if let Some(Link { url, .. }) = &mail.unsubscribe {
        // These headers let a mail client show its own unsubscribe button (RFC 8058).
        message = message
            .raw_header(header("List-Unsubscribe", &format!("<{url}>")))
            .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
    }
    message.multipart(MultiPart::alternative_plain_html(plain(mail), html(mail)))
}

fn plain(mail: &Mail) -> String {
    let line = |Link { label, url }: &Link| format!("{label}:\n{url}\n");
    let paragraph = |Paragraph { text, link }: &Paragraph| {
        format!("{text}\n{}", link.as_ref().map_or(String::new(), line))
    };
    let parts: Vec<_> =
        mail.paragraphs.iter().map(paragraph).chain(mail.unsubscribe.iter().map(line)).collect();
    parts.join("\n")
}

/// The mail's HTML part. It loads no images or other resources, so the server cannot tell when a
/// mail is opened.
fn html(mail: &Mail) -> String {
    let anchor = |Link { label, url }: &Link, style| {
        let (url, label) = (encode_double_quoted_attribute(url), encode_text(label));
        format!("<p><a href=\"{url}\" style=\"{style}\">{label}</a></p>\n")
    };
    let paragraph = |Paragraph { text, link }: &Paragraph| {
        let button = link.as_ref().map_or(String::new(), |link| anchor(link, BUTTON));
        format!("<p>{}</p>\n{button}", encode_text(text))
    };
    let footer = mail.unsubscribe.iter().map(|link| anchor(link, "color:#555;font-size:14px"));
    let language = mail.language;
    let body: String = mail.paragraphs.iter().map(paragraph).chain(footer).collect();
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>Sevens</title></head>\n\
         <body style=\"font:17px/1.5 sans-serif;max-width:36em;overflow-wrap:anywhere\">\n{body}</body>\n</html>\n"
    )
}
