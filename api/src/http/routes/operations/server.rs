use actix_web::get;
use sevens_domain::game::Settings;
use sevens_domain::{Rules, Variant, Wrap};

use crate::http::routes::prelude::*;
use crate::language::Language;
use crate::service::accounts::emails::Emails;
use crate::service::accounts::signup::Signup;
use crate::service::operations::server;

/// What a client needs to know of the server.
#[derive(Serialize, ToSchema)]
struct Server {
    version: &'static str,
    /// The URL at which people reach the server, with no slash at the end. The links in notices begin with
    /// it.
    public_url: String,
    /// The `applicationServerKey` for a push subscription, in base64url.
    vapid_public_key: String,
    /// Who may sign up. Known values: `open` to anyone, and `code` to those who send a `signup_code`.
    signup: &'static str,
    /// Whether the server sends email.
    email: bool,
    /// The BCP 47 tags of the languages in which the server offers notices, mails and pages. Problems are
    /// always in English.
    languages: Vec<&'static str>,
    /// The variants that the server offers.
    variants: Vec<VariantFacts>,
    /// A table allows time off by default if its turns are at least this long.
    time_off_turn_seconds: u32,
}

/// What sets a variant apart.
#[derive(Serialize, ToSchema)]
struct VariantFacts {
    /// The name by which players know the variant.
    name: &'static str,
    /// The variant's default rules. Their `variant` field is the variant's id.
    rules: wire::Rules,
    /// The values of `scoring` that the variant allows.
    scorings: Vec<&'static str>,
    /// How many passes a seat may use freely in each round. Null if the variant has no such allowance. If it
    /// has one, the rule `passes` can change the number.
    passes: Option<u8>,
    /// Whether a seat with no playable card discards a card face down, in place of passing.
    discards: bool,
    /// The values of `wrap` that the variant allows when the ace is low.
    wraps: Vec<&'static str>,
}

impl From<&Variant> for VariantFacts {
    fn from(&variant: &Variant) -> Self {
        let definition = variant.definition();
        Self {
            name: definition.name,
            rules: Rules::usual(variant).into(),
            scorings: definition.scorings.iter().map(|scoring| scoring.as_str()).collect(),
            passes: definition.passing.left_after(0),
            discards: definition.passing.discards(),
            wraps: (Wrap::ALL.iter().filter(|&&wrap| definition.may_wrap || wrap == Wrap::None))
                .map(|wrap| wrap.as_str())
                .collect(),
        }
    }
}

/// Describe the server
///
/// Its version, its address, its key for pushes, and the variants that it plays.
#[utoipa::path(
    tag = "operations",
    responses((status = 200, description = "The server.", body = Server)),
    security((), ("bearer" = [])),
)]
#[get("/v1/server")]
pub async fn get_server(
    server: Data<server::Server>,
    signup: Data<Signup>,
    emails: Data<Emails>,
) -> HttpResponse {
    response::ok(&Server {
        version: env!("CARGO_PKG_VERSION"),
        public_url: server.public_url.to_string(),
        vapid_public_key: server.vapid.public_key().to_owned(),
        signup: if signup.is_open() { "open" } else { "code" },
        email: emails.is_available(),
        languages: Language::all().iter().map(Language::tag).collect(),
        variants: Variant::ALL.iter().map(VariantFacts::from).collect(),
        time_off_turn_seconds: Settings::TIME_OFF_TURN_SECONDS,
    })
}
