/// Whether the catalogue with this tag serves a reader who asks for `wanted`. It serves its own tag, the tags in
/// `also_for`, and any narrower tag than those, so `es` serves `es-MX` (RFC 4647's basic filtering). A catalogue
/// of Traditional Chinese must list `zh-TW` itself, since that tag does not name the script.
pub(super) fn serves(tag: &str, also_for: &str, wanted: &str) -> bool {
    let wanted = format!("{}-", wanted.trim().replace('_', "-").to_ascii_lowercase());
    let mut served = also_for.split_whitespace().chain([tag]);
    served.any(|served| wanted.starts_with(&format!("{}-", served.to_ascii_lowercase())))
}
