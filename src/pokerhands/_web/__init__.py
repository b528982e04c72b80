"""The page and the JSON API: read a request, call the library, present the result."""
