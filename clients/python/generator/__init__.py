"""Writes the parts of the `sevens` package that follow from the OpenAPI document."""
