"""The server's side of the Sheriff board. The browser's is in `web/static/boards/sheriff`."""
