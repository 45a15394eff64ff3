use chrono::SecondsFormat;
use serde::{Serialize, Serializer};
use sevens_domain::Time;

/// A time that always shows three decimals, so that times also sort as text. It has chrono's name
/// because that is how utoipa recognises a `date-time`.
#[derive(Debug, Clone, Copy)]
pub struct DateTime(pub Time);

impl Serialize for DateTime {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}
