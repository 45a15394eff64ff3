# Written by scripts/generate-clients from _async/__init__.py. Do not edit.
"""The code that does I/O. It is written once in `_async` and translated into `_sync`."""
