use actix_web::HttpRequest;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, de};
use sevens_domain::text::{FromText, narrowed};

use super::{fields, from_request_head};
use crate::http::problem::Result;

/// Extracts some of a route's query parameters, and ignores the rest, so a route may take several
/// `Query` extractors. Unknown parameters are refused earlier, by the
/// [`Catalog`](crate::http::catalog::Catalog).
pub struct Query<T>(pub T);

from_request_head!(<T: DeserializeOwned> for Query<T>, |request| read(request).map(Query));

pub(super) fn read<T: DeserializeOwned>(request: &HttpRequest) -> Result<T> {
    // Parameters with empty values are dropped: a blank form field or an unset shell variable means "not
    // set".
    let pairs = form_urlencoded::parse(request.query_string().as_bytes());
    let given = pairs.filter(|(_, value)| !value.trim().is_empty());
    let mut query = form_urlencoded::Serializer::new(String::new());
    given.for_each(|(name, value)| _ = query.append_pair(&name, &narrowed_number(value.trim())));
    let query = query.finish();
    fields::read(serde_urlencoded::Deserializer::new(form_urlencoded::parse(query.as_bytes())))
}

/// Converts a number that is typed in full-width digits to ASCII digits. Any other value is left as it is.
fn narrowed_number(value: &str) -> String {
    Some(narrowed(value))
        .filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()))
        .unwrap_or_else(|| value.into())
}

pub struct CommaList<T>(pub Vec<T>);

impl<'de, T: FromText> Deserialize<'de> for CommaList<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        let values = text.split(',').filter(|value| !value.trim().is_empty()).map(T::from_text);
        values.collect::<Option<_>>().map(Self).ok_or_else(|| {
            de::Error::custom(format!("expected {}, or several with commas between", T::EXPECTED))
        })
    }
}
