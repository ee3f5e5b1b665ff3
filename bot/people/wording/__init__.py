"""What the chat and the web table both say about a table, as plain text."""
