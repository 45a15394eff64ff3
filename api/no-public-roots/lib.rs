//! Takes the place of the `webpki-roots` crate, which only sqlx uses.
//!
//! sqlx trusts every authority in that crate besides the one that `sslrootcert` names, and has no
//! setting to stop it. With this empty list it trusts only what it is given, as libpq does.

pub const TLS_SERVER_ROOTS: &[rustls_pki_types::TrustAnchor<'static>] = &[];
