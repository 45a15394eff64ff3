pub(super) mod blocks;
pub(super) mod reports;
