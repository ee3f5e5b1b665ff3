"""All that a person can do or be shown, written once for the chat and the web page."""
