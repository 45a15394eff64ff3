/// Whether the catalogue named `tag` suits a reader who asks for the language `wanted`. A catalogue
/// matches its own tag, the tags in `also_for`, and any more specific form of those tags, so `es`
/// matches `es-MX` (RFC 4647's basic filtering). A catalogue of Traditional Chinese must list
/// `zh-TW` in `also_for`, because `zh-TW` does not name the script.
pub(super) fn serves(tag: &str, also_for: &str, wanted: &str) -> bool {
    let wanted = format!("{}-", wanted.trim().replace('_', "-").to_ascii_lowercase());
    let mut served = also_for.split_whitespace().chain([tag]);
    served.any(|served| wanted.starts_with(&format!("{}-", served.to_ascii_lowercase())))
}
