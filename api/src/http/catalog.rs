//! The routes, as the OpenAPI document describes them. Requests are checked against this catalog,
//! so that the server's checks cannot disagree with the document.

use std::collections::HashMap;

use actix_web::dev::{ResourceDef, ServiceRequest};
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpRequest, HttpResponse, ResponseError, guard, web};
use serde_json::Value;

use super::access::Access;
use super::problem::code::Code;
use super::problem::{Problem, Result};

pub struct Catalog {
    paths: Vec<Path>,
    /// Who may call each operation, by the operation's id.
    access: HashMap<String, Access>,
}

struct Path {
    pattern: ResourceDef,
    operations: Vec<Operation>,
}

struct Operation {
    method: String,
    query: Vec<String>,
    allows_suspended: bool,
}

impl Catalog {
    pub fn of(document: &Value) -> Self {
        let operation = |(method, operation): (&String, &Value)| Operation {
            method: method.to_uppercase(),
            allows_suspended: operation["x-allows-suspended"] == true,
            query: (operation["parameters"].as_array().into_iter().flatten())
                .filter(|parameter| parameter["in"] == "query")
                .filter_map(|parameter| parameter["name"].as_str().map(str::to_owned))
                .collect(),
        };
        let path = |(pattern, item): (&String, &Value)| Path {
            pattern: ResourceDef::new(pattern),
            operations: entries(item).map(operation).collect(),
        };
        let mut paths: Vec<_> = entries(&document["paths"]).map(path).collect();
        // Try the paths with the fewest parameters first, because a parameter such as `{id}` would
        // also match a literal segment such as `quick`.
        paths.sort_by_key(|path| path.pattern.pattern().map(|text| text.matches('{').count()));
        let operations = entries(&document["paths"]).flat_map(|(_, item)| entries(item));
        let access = operations.map(|(_, operation)| {
            let id = operation["operationId"].as_str().expect("every operation has an id");
            (id.to_owned(), Access::of(operation))
        });
        Self { paths, access: access.collect() }
    }

    /// Who may call the operation that a request was routed to. actix-web names a route after its
    /// handler, and utoipa makes the same name the operation's id.
    pub fn access_to(&self, request: &HttpRequest) -> Result<&Access> {
        let access = request.match_name().and_then(|name| self.access.get(name));
        access.ok_or_else(|| Problem::caused_by(Code::InternalError, "the route is not documented"))
    }

    fn find(&self, path: &str) -> Option<&Path> {
        self.paths.iter().find(|known| known.pattern.is_match(path))
    }

    fn operations(&self, path: &str) -> &[Operation] {
        self.find(path).map_or(&[], |known| &known.operations)
    }

    /// Whether a suspended user who has signed in with their password may make this request.
    pub fn allows_suspended(&self, request: &ServiceRequest) -> bool {
        let mut operations = self.operations(request.match_info().as_str()).iter();
        operations.any(|it| it.method == request.method().as_str() && it.allows_suspended)
    }

    pub fn pattern_of(&self, path: &str) -> Option<String> {
        self.find(path)?.pattern.pattern().map(str::to_owned)
    }

    /// Makes each path that has no parameters answer 405 to the methods that it does not support.
    /// Otherwise `GET /v1/games/quick` would match `/v1/games/{id}`. This must be configured before
    /// the routes.
    pub fn reserve_literal_paths(&self, config: &mut web::ServiceConfig) {
        for Path { pattern, operations } in &self.paths {
            let Some(literal) = pattern.pattern().filter(|text| !text.contains('{')) else {
                continue;
            };
            let methods: Vec<_> = operations.iter().map(|op| op.method.clone()).collect();
            let other_method = guard::fn_guard(move |request| {
                methods.iter().all(|method| method != request.head().method.as_str())
            });
            config.service(web::resource(literal).guard(other_method).to(no_route));
        }
    }

    /// Refuses a query parameter that the route does not have, or one that is given twice.
    pub fn check_query(&self, request: &ServiceRequest) -> Result<()> {
        let given: Vec<_> = form_urlencoded::parse(request.query_string().as_bytes()).collect();
        if given.is_empty() {
            return Ok(());
        }
        let mut operations = self.operations(request.match_info().as_str()).iter();
        let Some(Operation { query, .. }) =
            operations.find(|op| op.method == request.method().as_str())
        else {
            return Ok(());
        };
        for (index, (name, _)) in given.iter().enumerate() {
            if !query.iter().any(|known| known == name) {
                let known = match &query[..] {
                    [] => "this route takes none".to_owned(),
                    known => format!("expected one of `{}`", known.join("`, `")),
                };
                return Err(Problem::invalid(name, format!("unknown query parameter, {known}")));
            }
            if given[..index].iter().any(|(earlier, _)| earlier == name) {
                let advice = if name == "status" { ", with commas between its values" } else { "" };
                return Err(Problem::invalid(name, format!("given twice, expected once{advice}")));
            }
        }
        Ok(())
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// The fallback handler: 405 if the path exists for another method, and otherwise 404.
pub async fn no_route(request: HttpRequest, catalog: web::Data<Catalog>) -> HttpResponse {
    let operations = catalog.operations(request.match_info().as_str());
    if operations.is_empty() {
        let detail = "There is no such route. The API is under /v1, and /docs describes it.";
        return Problem::new(Code::NotFound, detail).error_response();
    }
    let methods =
        operations.iter().map(|op| if op.method == "GET" { "GET, HEAD" } else { &op.method });
    let allowed = methods.collect::<Vec<_>>().join(", ");
    let detail = format!("This path takes {allowed}, not {}.", request.method());
    let mut response = Problem::new(Code::MethodNotAllowed, detail).error_response();
    if let Ok(allowed) = HeaderValue::try_from(allowed) {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}
