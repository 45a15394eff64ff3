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
    /// Where people reach it, with no slash at the end. The links in notices begin with this.
    public_url: String,
    /// The `applicationServerKey` for a push subscription, in base64url.
    vapid_public_key: String,
    /// Who may sign up. Known values: `open` to anyone, and `code` to those who send a `signup_code`.
    signup: &'static str,
    /// Whether it sends email.
    email: bool,
    /// The BCP 47 tags of the languages of its notices, mails and pages. Problems are always in English.
    languages: Vec<&'static str>,
    /// The games of the family that it plays.
    variants: Vec<VariantFacts>,
    /// A table allows time off by default if its turns are at least this long.
    time_off_turn_seconds: u32,
}

/// What sets a variant apart.
#[derive(Serialize, ToSchema)]
struct VariantFacts {
    /// What players call it.
    name: &'static str,
    /// The rules that it gets unless others are chosen. `variant` is its id.
    rules: wire::Rules,
    /// The values of `scoring` that it allows.
    scorings: Vec<&'static str>,
    /// How many passes a seat has in a round, to use as it likes. Null if it has no such passes. If set,
    /// the rule `passes` can change it.
    passes: Option<u8>,
    /// Whether a seat that is stuck discards a card face down, in place of passing.
    discards: bool,
    /// The values of `wrap` that it allows, with the ace low.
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
