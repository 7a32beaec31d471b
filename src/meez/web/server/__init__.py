"""The server's process: uvicorn, its listening socket, and its tuning."""
