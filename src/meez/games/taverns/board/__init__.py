"""The server's side of the Taverns board. The browser's is in `web/static/boards/taverns`."""
