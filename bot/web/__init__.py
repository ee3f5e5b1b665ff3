"""The web table: sign-in, sockets, a seat's view as JSON, and the page (docs/web-protocol.md)."""
