"""The code that does I/O. It is written once in `_async` and translated into `_sync`."""
