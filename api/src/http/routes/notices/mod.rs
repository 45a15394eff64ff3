pub(super) mod webhooks;
