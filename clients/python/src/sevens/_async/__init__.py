"""The code that waits, which is written once in `_async` and translated into `_sync`."""
