# These three take no input and no credentials, so they have nothing to refuse.
../../openapi/openapi.json:
  operation-4xx-response:
    - "#/paths/~1healthz/get/responses"
    - "#/paths/~1readyz/get/responses"
    - "#/paths/~1metrics/get/responses"
