"""The server's side of the board. The browser's is in `web/static/boards/sheriff_box`."""
