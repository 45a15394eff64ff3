//! Serves the URL in a mail's `List-Unsubscribe` header (RFC 8058). A mail client unsubscribes by
//! sending a POST, whose body is ignored. A GET from a browser changes nothing, and returns the
//! page that has the unsubscribe button.

use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use serde::Deserialize;

use super::table;
use crate::http::extract::{ClientLimits, Query, required};
use crate::http::problem::Result;
use crate::service::accounts::emails::Emails;

pub fn configure(config: &mut ServiceConfig) {
    let page = async |request: HttpRequest| table::page(&request);
    config.service(web::resource("/unsubscribe").get(page).post(one_click));
}

#[derive(Deserialize)]
struct Link {
    code: Option<String>,
}

async fn one_click(
    emails: Data<Emails>,
    limits: ClientLimits,
    Query(link): Query<Link>,
) -> Result<HttpResponse> {
    limits.charge_request()?;
    emails.unsubscribe(&required(link.code, "code")?).await?;
    Ok(HttpResponse::Ok().finish())
}
