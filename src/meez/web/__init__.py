"""The table on the web: the HTTP API, the socket and the pages."""
