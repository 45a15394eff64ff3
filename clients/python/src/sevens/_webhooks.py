"""The receiving end of a webhook."""

from collections.abc import Mapping

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

from ._errors import SevensError
from .models import Notice


def verify_webhook(secret: str, headers: Mapping[str, str], body: bytes) -> Notice:
    """Reads a notice, if the server signed it within five minutes of now.

    `body` must be the bytes as they came. A failed check raises `invalid_signature`.
    """
    try:
        Webhook(secret).verify(body, dict(headers), json_parse=False)
    except WebhookVerificationError as error:
        raise SevensError("invalid_signature", f"{error}.") from error
    return Notice.model_validate_json(body)
