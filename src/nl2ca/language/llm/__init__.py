"""Talking to OpenAI-compatible chat servers, which are used only when the user names them."""
